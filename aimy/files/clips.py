"""From a trace file to clips, each one player's living rows by role, and on to Recordings."""

import shlex
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise, product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from aimy.arena.movement import TOP_SPEED
from aimy.files.dialect import GAPS
from aimy.files.headings import Heading, headings_of
from aimy.files.raw_table import PLACE, RawTable, open_raw_table, texts
from aimy.files.recording import Recording, run_speed
from aimy.kernel.records import Floats, Singles
from aimy.settings.base import InputError
from aimy.settings.clock import TURN_S
from aimy.settings.trace import TraceSettings, UpAxis

LARGEST_TRACE, MOST_ROWS, MOST_PLAYERS, FEWEST_ROWS = 2 << 30, 20_000_000, 1000, 10
WORDS = ("player", "label", "life", "map", "weapon")
FLAGS = ("fire", "health", "alive", "dead", "enemy_health")
YES, NO = ("true", "yes", "t"), ("false", "no", "f")
OR_A_DATE = ", or a date and time such as 2025-03-14 10:01:38.2"

Clips = dict[str, pl.DataFrame]
"""By player. One who has no name is called ""."""
LONGEST_GAP_S = 5.0


class Scales(NamedTuple):
    """By which a file's columns were divided. None where neither a name nor a flag gave one."""

    t: float | None
    x: float | None
    yaw: float | None
    pitch: float | None


class ClockError(InputError):
    """Its arguments are the cause, the place of the row, and the roles that might mend it."""


def read_clips(path: Path, settings: TraceSettings) -> tuple[Clips, Scales]:
    with open_raw_table(path, settings, LARGEST_TRACE) as raw:
        headings = headings_of(raw, settings)
        scales = (headings[role].scale if role in headings else None for role in Scales._fields)
        try:
            return _clips(raw, headings), Scales(*scales)
        except ClockError as error:
            cause, place, roles = error.args
    with open_raw_table(path, settings, LARGEST_TRACE) as raw:
        block = next(block for block in raw.blocks([]) if (block[PLACE] == place).any())
        flags = _mending(replace(raw, blocks=lambda _: iter([block])), roles, settings)
        advice = f"give {flags}" if flags else "no column helps, so the log itself must change"
        raise InputError(f"{raw.unit} {place}: {cause}; {advice}")


def _mending(raw: RawTable, roles: list[str], settings: TraceSettings) -> str:
    """The flags with which the rows can be read, found by trying each spare column."""
    used = {raw.names[heading.place] for heading in headings_of(raw, settings).values()}
    flags: dict[str, str] = {}
    for role, name in product(roles, [name for name in raw.names if name and name not in used]):
        rate = 1.0 if role == "t" else settings.tick_rate
        trial = settings.replace(column=(*settings.column, f"{role}={name}"), tick_rate=rate)
        with suppress(InputError):
            clips = {} if role in flags else _clips(raw, headings_of(raw, trial))
            if any(FEWEST_ROWS * rows["cut"].sum() <= len(rows) > 0 for rows in clips.values()):
                flags[role] = f"--column {shlex.quote(f'{role}={name}')}"
    return " or ".join(flags.values())


def _clips(raw: RawTable, headings: dict[str, Heading]) -> Clips:
    clips: Clips = {}
    for rows in _blocks(raw, headings):
        for player, own in _split(rows, "player").items():
            clips[player] = clips[player].extend(own) if player in clips else own
    if "label" in headings and clips and (clips[""]["t"].diff() <= 0).any():
        labelled = clips[""]["label"].n_unique()
        if labelled * FEWEST_ROWS <= len(clips[""]):
            clips = _split(clips[""], "label")
    return {player: _living(clips.pop(player)) for player in list(clips)}


def _split(rows: pl.DataFrame, role: str) -> Clips:
    if role not in rows.columns:
        return {"": rows}
    if rows[role].n_unique() > MOST_PLAYERS:
        raise InputError(f"it has more than the limit of {MOST_PLAYERS:,} players")
    groups = rows.partition_by(role, as_dict=True, include_key=False)
    return {str(player): own for (player,), own in groups.items()}


def _living(rows: pl.DataFrame) -> pl.DataFrame:
    """Of two rows for one moment, the first is kept. A clock may start again with each life."""
    is_alive = pl.all_horizontal(
        True, pl.col("^(health|alive)$").fill_null(True), ~pl.col("^dead$").fill_null(False)
    )
    life = pl.col("^(life|map)$")
    cut = pl.any_horizontal(pl.row_index() == 0, ~is_alive.shift(), life != life.shift())
    rows = rows.with_columns(
        pl.col("^(yaw|pitch)$").fill_null(strategy="forward").fill_null(strategy="backward"),
        cut=cut.fill_null(False),
    ).filter(is_alive)
    if "enemy_health" in rows.columns:
        rows = rows.with_columns(
            pl.when(pl.col("enemy_health").ne_missing(False)).then("^enemy_.$")
        )
    waits = np.where(rows["cut"], np.inf, rows["t"].diff())
    if (waits > 0).all():
        return rows.drop(PLACE)
    if (waits < 0).any():
        t, row = rows["t"], int(np.argmax(waits < 0))
        cause = f"time runs backwards, from {t[row - 1]} to {t[row]}"
        raise ClockError(cause, rows[PLACE][row], ["player", "life"])
    _check_repeats(rows, waits)
    return rows.filter(waits > 0).drop(PLACE)


def _check_repeats(rows: pl.DataFrame, waits: Floats) -> None:
    """Rows that share a time may be dropped only if little movement goes with them."""
    places = rows["x"].to_numpy() + 1j * rows["y"].to_numpy()
    steps, kept = (np.abs(np.diff(at, prepend=at[0])) for at in (places, places[waits > 0]))
    lost = (steps > 0) & (waits == 0)
    if len(rows) < FEWEST_ROWS or lost.sum() <= 0.2 * (steps > 0).sum():
        return
    place, wait = rows[PLACE].filter(lost)[0], waits[waits > 0].min()
    if np.median(steps[lost]) > max(0.5, np.median(kept)):
        raise ClockError("one time has places far apart, as of several players", place, ["player"])
    if wait > 1.1 * TURN_S:
        cause = f"its clock is too coarse: {np.mean(waits == 0):.0%} of rows repeat the time before"
        raise ClockError(cause, place, ["player", "t"])


def _blocks(raw: RawTable, headings: dict[str, Heading]) -> Iterator[pl.DataFrame]:
    """A row with no place at all, such as a dead player's or another event's, is left out."""
    count = 0
    for block in raw.blocks(h.place for role, h in headings.items() if role not in WORDS):
        count += len(block)
        if count > MOST_ROWS:
            raise InputError(f"it has more than the limit of {MOST_ROWS:,} rows")
        x, y = (_is_gap(block[str(headings[axis].place)]) for axis in "xy")
        placed = block.filter(~(x & y)) if x.any() else block
        if len(placed):
            roles = {role: _column(raw, placed, role, h) for role, h in headings.items()}
            yield pl.DataFrame(roles | {PLACE: placed[PLACE]})


def _is_gap(cells: pl.Series) -> pl.Series:
    if cells.dtype == pl.String:
        return texts(cells).str.to_lowercase().is_in(GAPS)
    return cells.is_nan().fill_null(True) if cells.dtype.is_float() else cells.is_null()


def _column(raw: RawTable, block: pl.DataFrame, role: str, heading: Heading) -> pl.Series:
    cells, place, scale = block[str(heading.place)], heading.place, heading.scale or 1.0
    if role in WORDS:
        return texts(cells).cast(pl.Categorical)
    is_text = cells.dtype == pl.String
    if role == "t" and is_text and cells[:1].str.contains(r"-\d\d[T ]\d\d:").any():
        cells = texts(cells).str.to_datetime(time_zone="UTC", strict=False)
        raw.numbers(block.filter(cells.is_null()), place, advice=OR_A_DATE)
    if role == "t" and isinstance(cells.dtype, pl.Datetime | pl.Duration):
        micros = cells.dt.cast_time_unit("us").to_physical()
        return raw.numbers(block.with_columns(micros / 1e6), place)
    if role in ("t", "x", "y", "z"):
        return raw.numbers(block, place, advice=OR_A_DATE * (role == "t")) / scale
    if role in FLAGS and is_text and cells.cast(pl.Float32, strict=False).has_nulls():
        words = texts(cells).str.to_lowercase()
        block = block.with_columns(words.replace(YES, "1").replace(NO, "0"))
    advice = f"; mend it, or leave the column out with --column {role}="
    values = raw.numbers(block, place, gaps=True, advice=advice).fill_nan(None)
    if role in FLAGS:
        return values > 0.0 if "health" in role else values != 0.0
    return values.cast(pl.Float32) / scale


def recording_of(name: str, rows: pl.DataFrame, settings: TraceSettings) -> Recording:
    """`cut` is true of a row that does not follow on from the one before."""
    t, position, has = rows["t"].to_numpy(writable=True), _points(rows, ""), set(rows.columns)
    waits, moves = np.diff(t), np.diff(position, axis=0)
    furthest = max(TOP_SPEED, 3.0 * run_speed(t, position)) * np.maximum(waits, TURN_S)
    broken = (np.einsum("ij,ij->i", moves, moves) > furthest**2) | (waits > LONGEST_GAP_S)
    ends = [0, *(np.flatnonzero(broken | rows["cut"][1:].to_numpy()) + 1).tolist(), len(t)]
    stretches = tuple(slice(first, last) for first, last in pairwise(ends) if last - first > 1)
    return Recording(
        name,
        t,
        position,
        stretches,
        maps=tuple(rows["map"][part.start] or "" if "map" in has else "" for part in stretches),
        yaw=_angles(rows["yaw"], *_yaw_frame(settings)) if "yaw" in has else None,
        pitch=_angles(rows["pitch"], 0, -1 if settings.pitch_down else 1)
        if "pitch" in has
        else None,
        fire=rows["fire"].fill_null(False).to_numpy() if "fire" in has else None,
        enemy=_points(rows, "enemy_") if {"enemy_x", "enemy_y"} <= has else None,
        weapon=_words(rows["weapon"]) if "weapon" in has else None,
    )


def _points(rows: pl.DataFrame, whose: str) -> NDArray[Any]:
    """Polars makes the array, in the memory that the last player's rows have freed."""
    height = pl.coalesce(f"^{whose}z$", 0.0 * pl.col(whose + "x").abs()).alias("z")
    return rows.select(whose + "x", whose + "y", height).to_numpy(writable=True)


def _words(column: pl.Series) -> NDArray[Any]:
    """Rows that have the same word share one string."""
    runs = column.rle().struct.unnest()
    words = runs["value"].cast(pl.String).fill_null("")
    return np.repeat(words.to_numpy(), runs["len"].to_numpy())


def _angles(column: pl.Series, zero: float, sign: float) -> Singles | None:
    if column.has_nulls():
        return None
    degrees = zero + sign * column.to_numpy()
    return np.asarray(degrees - 360.0 * np.rint(degrees / 360.0), np.float32)


def _yaw_frame(settings: TraceSettings) -> tuple[float, float]:
    """Aimy's yaw where the file's is 0, and 1 or −1 for the way that it grows."""
    side = "z" if settings.up == UpAxis.Y else "y"
    yaws = {"+x": 0.0, f"+{side}": 90.0, "-x": 180.0, f"-{side}": 270.0}
    axes = settings.yaw_axes or f"+x+{side}"
    if {axes[1], axes[3]} != {"x", side}:
        raise InputError(f"yaw_axes: {axes} must name the two level axes, x and {side}; see --up")
    return yaws[axes[:2]], 1.0 if (yaws[axes[2:]] - yaws[axes[:2]]) % 360.0 == 90.0 else -1.0
