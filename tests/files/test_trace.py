import gzip
import json
import subprocess
import sys

import numpy as np
import polars as pl
import pytest

from aimy.files import raw_table
from aimy.files.recording import summary
from aimy.files.trace import read_recordings, write_trace
from aimy.settings.base import InputError
from aimy.settings.trace import TraceSettings

TIMES = np.arange(51) / 10
ROWS = [f"{t:.1f},{3 * t:.2f},{4 * t:.2f}" for t in TIMES]
LAP = np.arange(640) / 64
"""A lap of a circle, at 5 m/s, looking ahead."""
X, Y, YAW = 8 * np.sin(0.625 * LAP), -8 * np.cos(0.625 * LAP), np.degrees(0.625 * LAP)


@pytest.fixture
def read(tmp_path):
    def read(lines, **settings):
        (tmp_path / "trace.csv").write_text("\n".join(lines), encoding="utf-8")
        return read_recordings([tmp_path / "trace.csv"], TraceSettings(**settings))

    return read


def lines_of(**columns):
    return pl.DataFrame(columns).write_csv().splitlines()


def assert_is_the_walk(recording):
    t, place = recording.t - recording.t[0], recording.position - recording.position[0]
    assert recording.seconds == pytest.approx(5)
    assert place == pytest.approx(np.outer(t, [3, 4, 0]), abs=1e-5)


@pytest.mark.parametrize(
    "lines",
    [
        ["t,x,y", *ROWS],
        ["\ufeff T, X, Y\r", "", *(row + "\r" for row in ROWS), ",,"],
        ["t;x;y", *(row.replace(",", ";") for row in ROWS)],
        ["My walk", "t;x;y", *(row.replace(",", ";").replace(".", ",") for row in ROWS)],
        ["t,x,y", *(row for place, row in enumerate(ROWS) if place % 7 != 3), ROWS[-1]],
        ["t,x,y", *ROWS[:9], "0.85,NA,NA", "0.87,NaN,NaN", *ROWS[9:]],
        ["t,x,y", *ROWS[:9], "0.87,NaN,NaN", *ROWS[9:]],
        ["t,x,y", *(f"{row},unnamed" for row in ROWS)],
        ["y,name,x,t", *(f"{4 * t - 900},Ann,{3 * t + 5e3},{t + 1e4}" for t in TIMES)],
        ["id,Time,pos_x,pos_y,vel_x", *(f"{n},{row},3" for n, row in enumerate(ROWS))],
        ['"t","x","y"', *(f'"{n + 1}",{row}' for n, row in enumerate(ROWS))],
        ["timeMs,X (cm),Y (cm)", *(f"{1000 * t},{300 * t},{400 * t}" for t in TIMES)],
        ["timestamp,x,y", *(f"2025-03-01T10:00:0{row}" for row in ROWS)],
    ],
)
def test_one_walk_reads_the_same_however_it_is_written(read, lines):
    assert_is_the_walk(*read(lines))


@pytest.mark.parametrize("as_list", [False, True])
def test_json_is_read_as_python_writes_it(tmp_path, monkeypatch, as_list):
    monkeypatch.setattr(raw_table, "BLOCK_CHARACTERS", 200)
    rows = [{"t": t, "x": 3 * t, "y": 4 * t, "yaw": np.nan, "weapon": "NaN gun"} for t in TIMES]
    text = json.dumps(rows, indent=1) if as_list else "\n".join(map(json.dumps, rows))
    (path := tmp_path / "log.json").write_text(text)
    (recording,) = read_recordings([path], TraceSettings())
    assert_is_the_walk(recording)
    assert set(recording.weapon) == {"NaN gun"}
    lines = text.split("\n")
    path.write_text("\n".join([*lines[:29], "// paused", *lines[29:]]))
    with pytest.raises(InputError, match="line 30 is not JSON"):
        read_recordings([path], TraceSettings())


def test_every_format_reads_alike_alone_or_from_a_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(raw_table, "BLOCK_CHARACTERS", 200)
    nested = [{"time": t, "position": {"x": 3 * t, "y": 4 * t}} for t in TIMES]
    listed = [{"t": t, "pos": [3 * t, 4 * t, 1.0]} for t in TIMES]
    (tmp_path / "a[1].csv.gz").write_bytes(gzip.compress("\n".join(["t,x,y", *ROWS]).encode()))
    (tmp_path / "b.jsonl").write_text("\n".join(map(json.dumps, [{"event": "start"}, *nested])))
    (tmp_path / "c.ndjson").write_text("\n".join(map(json.dumps, listed)))
    pl.DataFrame(nested).write_parquet(tmp_path / "d.parquet")
    (tmp_path / "notes.txt").write_text("Not a trace")
    recordings = read_recordings([tmp_path, tmp_path / "b.jsonl"], TraceSettings())
    assert [recording.name for recording in recordings] == ["a[1]", "b", "c", "d"]
    for recording in recordings:
        assert_is_the_walk(recording)
    assert summary(recordings) == "4 players, 0.3 minutes at 10 Hz, median speed 5.0 m/s"


@pytest.mark.parametrize(
    ("columns", "flags"),
    [
        ({"tick": 64 * LAP, "x": X, "y": Y}, {"tick_rate": 64}),
        ({"t": 64 * LAP, "x": X, "y": Y}, {"tick_rate": 64}),
        ({"t": 64 * LAP, "x": 100 * X, "y": 100 * Y}, {"tick_rate": 64, "units_a_metre": 100}),
        ({"t": 1000 * LAP, "x": X, "y": Y}, {"tick_rate": 1000}),
        ({"t": LAP, "x": 100 * X, "y": 100 * Y}, {"units_a_metre": 100}),
        ({"t": LAP, "x": X / 100, "y": Y / 100}, {"units_a_metre": 0.01}),
        ({"t": LAP, "x": X, "y": 0 * LAP, "z": Y}, {"up": "y"}),
        ({"clock": LAP, "x": X, "y": Y}, {"column": ["t=Clock"]}),
        ({"t": LAP, "x": X, "y": Y, "yaw": np.radians(YAW)}, {"angles": "radians"}),
        ({"t": LAP, "x": X, "y": Y, "yaw": 90 - YAW}, {"yaw_axes": "+y+x"}),
    ],
)
def test_other_units_and_axes_are_refused_until_their_flag_is_given(read, columns, flags):
    with pytest.raises(InputError, match="--" + next(iter(flags)).replace("_", "-")):
        read(lines_of(**columns))
    (lap,) = read(lines_of(**columns), **flags)
    assert lap.t == pytest.approx(LAP)
    assert lap.position == pytest.approx(np.column_stack([X, Y, 0 * X]))
    if "yaw" in columns:
        assert lap.yaw == pytest.approx((YAW + 180) % 360 - 180, abs=1e-3)


def test_a_pitch_that_grows_downward_is_noticed(read):
    lines = lines_of(t=LAP, x=X, y=Y, pitch=315, enemy_x=X + 5, enemy_y=Y, enemy_z=5)
    with pytest.raises(InputError, match="--pitch-down"):
        read(lines)
    assert read(lines, pitch_down=True)[0].pitch == pytest.approx(45)


def test_a_very_fast_player_is_read_once_its_unit_is_confirmed(read):
    (jet,) = read(lines_of(t=LAP, x=40 * X, y=40 * Y), units_a_metre=1)
    assert jet.stretches == (slice(0, len(LAP)),)


@pytest.mark.parametrize("heading", ["player_id", "name", "who"])
def test_players_who_share_a_file_are_told_apart(read, heading):
    lines = [f"{heading},t,x,y"]
    for t, row in zip(TIMES, ROWS, strict=True):
        lines += [f"Ann,{t},{-t},9", f"76561198000000001,{row}"]
    flags = {}
    if heading == "who":
        with pytest.raises(InputError, match="--column player=who"):
            read(lines)
        flags = {"column": ["player=who"]}
    assert [one.name for one in read(lines, **flags)] == ["trace:Ann", "trace:76561198000000001"]
    assert_is_the_walk(*read(lines, player=["76561198000000001"], **flags))
    with pytest.raises(InputError, match="no 'Bo', only trace:Ann"):
        read(lines, player=["Bo"], **flags)


def test_a_teleport_a_pause_and_a_new_life_each_end_a_stretch(read):
    t = LAP + 9 * (LAP >= 4) - 17 * (LAP >= 8)
    (lap,) = read(lines_of(t=t, x=X + 80 * (LAP >= 1), y=Y, life=LAP >= 8))
    assert lap.stretches == (slice(0, 64), slice(64, 256), slice(256, 512), slice(512, 640))


def test_each_stretch_is_on_one_map(read):
    (lap,) = read(lines_of(t=LAP % 6, x=X, y=Y, map_name=np.where(LAP < 6, "dm2", "dm4")))
    assert (lap.stretches, lap.maps) == ((slice(0, 384), slice(384, 640)), ("dm2", "dm4"))
    assert read(lines_of(t=LAP, x=X, y=Y))[0].maps == ("",)


def test_what_is_written_is_read_back(tmp_path):
    enemies = [(1.0, 2.0, 3.0) if t < 1 else (None,) * 3 for t in TIMES]
    rows = [
        (t, 3 * t, 4 * t, 0.0, 53.0, -2.0, int(t > 4), *enemy, "rail", 0)
        for t, enemy in zip(TIMES, enemies, strict=True)
    ]
    write_trace(tmp_path / "me.csv", rows)
    (me,) = read_recordings([tmp_path / "me.csv"], TraceSettings())
    assert_is_the_walk(me)
    assert (me.yaw[0], me.pitch[0], me.fire.sum(), set(me.weapon)) == (53, -2, 10, {"rail"})
    assert me.enemy[9].tolist() == [1, 2, 3]
    assert np.isnan(me.enemy[10:]).all()


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([], "is empty"),
        (["t,x", "0,0"], "called y"),
        (["t,x,y"], "10 rows"),
        (["t,x,y", *ROWS[:3]], "10 rows"),
        (["t,x,y", *ROWS[:5], ROWS[1]], "line 7: time runs backwards"),
        (["t,x,y", ROWS[0], "", "1,nan,0"], "line 4: column x is 'NaN'"),
        (["t,x,y", ROWS[0], "1,2"], "line 3: column y is ''"),
        (["t,x,y,yaw", ROWS[0] + ",north"], "line 2: .*--column yaw="),
        (["t,x,y", "14/03/2025 10:00:00,0,0"], "line 2: .* such as 2025-03-14"),
        (["t,x,y", "2025-03-14 10:00:00,0,0", "Total,0,0"], "line 3: column t is 'Total'"),
        (["t,pos_x,loc_x,y", "0,0,0,0"], "pos_x and loc_x could each be x"),
    ],
)
def test_a_faulty_trace_gets_its_cause(read, lines, message):
    with pytest.raises(InputError, match=message):
        read(lines)


@pytest.mark.parametrize("name", ["bad.csv.gz", "bad.jsonl", "bad.parquet"])
def test_a_damaged_file_gets_one_line(tmp_path, name):
    (tmp_path / name).write_text("t,x,y\n")
    with pytest.raises(
        InputError, match=f"^(cannot read .*{name}: |.*jsonl: line 1 is not JSON).*$"
    ):
        read_recordings([tmp_path / name], TraceSettings())


def test_polars_is_not_imported_until_a_table_is_read():
    code = "import sys, aimy.files.trace, aimy.lab.examples; print('polars' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
