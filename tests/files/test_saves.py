import csv
import json
import lzma
from functools import reduce
from operator import getitem
from pathlib import Path

import numpy as np
import pytest

from aimy import Corrector, TurningModel, load, save
from aimy.aim.corrector.measure import Control
from aimy.aim.pipeline.dial import dial
from aimy.bots.onno.network import weight_matrices
from aimy.bots.table import maker, new_bot
from aimy.files.bots import save_bot
from aimy.files.document import contents_of, read_document
from aimy.files.lookup import find_gun
from aimy.kernel.records import to_plain
from aimy.kernel.rng import new_rng
from aimy.match.duel import new_duel
from aimy.match.turn_log import TURNS_KEPT
from aimy.nn import MLP, train
from aimy.play.settings import PlaySettings
from aimy.settings.base import InputError
from aimy.settings.match import BotSettings, DuelSettings
from aimy.watch.files import keep
from aimy.watch.lesson import Lesson
from aimy.watch.setup import Setup

VERSION_1 = Path(__file__).with_name("bot-version-1.json")
"""Written by the first release. Never make it again: it stands for the files that users have."""


def drive(corrector, body, turns):
    requests = []
    for desired in turns:
        requests.append(corrector.request(desired))
        corrector.observe(body.turn(requests[-1]))
    return requests


@pytest.mark.parametrize("rule", ["delta", "nlms", "rls", "mlp"])
def test_a_corrector_learns_on_as_if_there_had_been_no_break(rule, tmp_path):
    turns = np.random.default_rng(0).uniform(-45, 45, 200)
    unbroken = drive(Corrector(rule, decay_turns=150), TurningModel(), turns)
    corrector, body = Corrector(rule, decay_turns=150), TurningModel()
    first = drive(corrector, body, turns[:80])
    save(corrector, tmp_path / "c.json")
    assert first + drive(load(tmp_path / "c.json"), body, turns[80:]) == unbroken


def test_a_network_trains_on_as_if_there_had_been_no_break(tmp_path):
    x = np.random.default_rng(0).uniform(-30, 30, (64, 2))
    net, y = MLP([2, 5, 1], skip=True), x[:, 0] * x[:, 1]
    train(net, x, y, epochs=10)
    save(net, str(tmp_path / "net.json"))
    loaded = load(str(tmp_path / "net.json"))
    for each in (net, loaded):
        train(each, x[:40], y[:40], epochs=10)
    assert np.array_equal(loaded.predict(x), net.predict(x))


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("aimy", {}),
        ("aimy", {"rule": "mlp", "body": "ballistic"}),
        ("onno", {"trained": True}),
        ("onno-split", {}),
        ("knn", {}),
    ],
)
def test_a_bot_given_back_its_saved_learning_fights_on_identically(name, changes, tmp_path):
    settings = DuelSettings.of({"trained": False}, changes)
    unbroken, broken = (
        new_duel(settings, 1, maker(name), maker("zigzag"), "rocket") for _ in range(2)
    )
    unbroken.advance(3000)
    broken.advance(600)
    bot = broken.bots[0]
    save(bot, tmp_path / "bot.json")
    loaded = load(tmp_path / "bot.json", seed=99)
    bot.shooter.pipeline.corrector = loaded.shooter.pipeline.corrector
    for field in {*bot.networks(), "log", "routes"} & set(bot.mind.dtype.names):
        bot.mind[field] = loaded.mind[field]
    broken.advance(2400)
    assert unbroken.fighters[0].score.shots > 0
    assert to_plain(broken.fighters[0]) == to_plain(unbroken.fighters[0])


def test_the_file_of_format_version_2_opens_whole_and_knows_its_bodys_delay(tmp_path):
    path = VERSION_1.with_name("bot-version-2.json")
    save(bot := load(path), tmp_path / "again.json")
    first, again = (read_document(p, ["aimy-bot"]) for p in (path, tmp_path / "again.json"))
    assert contents_of(again) == contents_of(first)
    old = json.loads(path.read_text())["learned"]["shooter"]["pipeline"]["corrector"]
    for axis in ("yaw", "pitch"):
        mpc, then = bot.shooter.pipeline.corrector[axis].learner.mpc, old[axis]["learner"]["mpc"]
        assert (to_plain(mpc.model), mpc.model.delay) == (then["model"], 2)
        clips = [clip["turns"] for clip in then["replay"]["clips"][1:] if clip["power"]]
        assert [clip.turns.tolist() for clip in mpc.replay.clips if clip.trust] == clips != []


def test_the_file_of_format_version_1_still_gives_a_bot_that_aims():
    lesson = Lesson(Setup.of(bot=str(VERSION_1)))
    assert (lesson.body("yaw").alpha, lesson.body("pitch").alpha) == (0.45, 0.3)
    assert lesson.mind.shooter.pipeline.skill.lead == 0.825
    for axis in ("yaw", "pitch"):
        assert lesson.turn_error(axis, Control.LEARNED) < 1.1 * lesson.turn_error(
            axis, Control.IDEAL
        )


def test_a_watched_lesson_goes_on_from_where_it_was_saved(tmp_path):
    path = tmp_path / "pupil.json"
    lesson = Lesson(setup := Setup.of(save=path, cue=("1:alpha-up",), wobble="fixed"))
    lesson.advance(300)
    keep(setup, lesson.log)
    again = Lesson(Setup.of(bot=str(path), seed=5))
    assert (again.body("yaw").alpha, again.body("yaw").strength) == (
        0.5,
        lesson.body("yaw").strength,
    )
    assert again.learner("yaw").age == lesson.learner("yaw").age > 90
    again.advance(300)
    assert again.learner("yaw").age > lesson.learner("yaw").age + 90


def test_the_log_has_every_turn_and_obeys_the_turning_model(tmp_path):
    lesson = Lesson(setup := Setup.of(log=tmp_path / "log.csv", noise=0))
    lesson.advance(3 * (TURNS_KEPT + 50))
    keep(setup, lesson.log)
    rows = list(csv.DictReader((tmp_path / "log.csv").read_text().splitlines()))
    time, request, actual = (
        np.array([float(row[name]) for row in rows])
        for name in ("time_s", "yaw_request", "yaw_actual")
    )
    assert np.diff(time) == pytest.approx([0.05] * (TURNS_KEPT + 49), abs=1e-5)
    assert actual[1:] == pytest.approx(0.4 * request[1:] + 0.6 * actual[:-1], abs=1e-5)


@pytest.mark.parametrize(
    ("group", "values", "lead", "notice_s"),
    [
        (BotSettings, {}, 0.825, 0.275),
        (PlaySettings, {}, 0.825, 0.275),
        (BotSettings, {"lead": 0.1}, 0.1, 0.275),
        (BotSettings, {"skill": 0}, dial(0).lead, dial(0).notice_s),
    ],
)
def test_only_skill_that_is_given_overrides_the_files(group, values, lead, notice_s):
    gun = find_gun(str(VERSION_1))
    skill = gun.make(gun.resolve(group, values), new_rng(0)).shooter.pipeline.skill
    assert (skill.lead, skill.notice_s) == (lead, notice_s)


def test_a_frozen_bot_learns_again_when_given_another_rule():
    assert load(VERSION_1, wake=False).mind.shooter.pipeline.corrector.yaw.learner.frozen
    assert not load(VERSION_1, rule="mlp").mind.shooter.pipeline.corrector.yaw.learner.frozen


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        ("format", "level", "the format 'level'; expected an aimy-bot"),
        ("format_version", 99, "version 99; expected 1 to 3. A newer Aimy"),
        ("bot", "runner", "'runner' is not one of aimy"),
        ("bot", "onno", "learned.network is missing"),
        ("body.alpha", 0, "alpha: .* greater than 0"),
        ("learning.rule", 7, "rule: 7 is not one of delta"),
        ("learning.decay_turns", 0, "decay_turns"),
        ("lesson.yaw.learner.unit.weights", [1, 2], "weights: .* shape"),
        ("lesson.yaw.learner.unit.weights", [1, 2, float("nan")], "weights: .* finite"),
        ("lesson.pitch.learner.age", -1, "age"),
        ("lesson.rng.a", 2**64, "rng.a"),
        ("lesson", "none", "lacks a part"),
        ("skill.lead", "far", "lead"),
    ],
)
def test_a_fault_in_a_file_is_named(place, value, message, tmp_path):
    document, (*parents, key) = json.loads(VERSION_1.read_text()), place.split(".")
    reduce(getitem, parents, document)[key] = value
    (tmp_path / "bad.json").write_text(json.dumps(document))
    with pytest.raises(InputError, match=f"bad.json.* .*{message}"):
        find_gun(str(tmp_path / "bad.json"))


@pytest.mark.parametrize(("field", "value"), [("weights", [0.0]), ("stored", 5), ("sizes", [2, 1])])
def test_a_network_that_does_not_fit_its_bot_is_refused(field, value, tmp_path):
    save(new_bot("onno-split", BotSettings(trained=False), new_rng(0)), tmp_path / "onno.json")
    document = read_document(tmp_path / "onno.json", ["aimy-bot"])
    document["learned"]["predictor"][field] = value
    (tmp_path / "onno.json").write_text(json.dumps(document))
    for read in (load, find_gun):
        with pytest.raises(InputError, match=r"learned\.predictor"):
            read(str(tmp_path / "onno.json"))


def test_a_truncated_file_says_so(tmp_path):
    (tmp_path / "cut.json").write_bytes(VERSION_1.read_bytes()[:500])
    with pytest.raises(InputError, match="cut short"):
        load(tmp_path / "cut.json")


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "bot.json"
    path.write_text("old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(InputError, match="No space left"):
        save(load(VERSION_1), path)
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(path, "old")]


def test_a_mover_cannot_be_saved(tmp_path):
    with pytest.raises(InputError, match="only a shooter"):
        save_bot(tmp_path / "mover.json", new_bot("runner", BotSettings(), new_rng(0)))


def test_a_corrector_of_version_1_gives_the_request_that_it_gave_then():
    corrector = load(VERSION_1.with_name("corrector-version-1.json"))
    assert corrector.request(10) == pytest.approx(-15.513297078915054)


def test_a_knn_of_version_1_keeps_its_log():
    path = VERSION_1.with_name("knn-version-1.json")
    rows, log = np.array(json.loads(path.read_text())["log"]["rows"]), load(path).mind.log
    assert log.count == len(rows) > 50
    assert 2.8 * log.situations[2, : log.count] == pytest.approx(rows[:, 2])
    assert log.across[: log.count] == pytest.approx(rows[:, -1])


def test_an_onno_of_version_1_keeps_its_networks_and_its_examples(tmp_path):
    text = lzma.decompress(VERSION_1.with_name("onno-split-version-1.json.xz").read_bytes())
    (tmp_path / "onno.json").write_bytes(text)
    old, mind = json.loads(text), load(tmp_path / "onno.json").mind
    predictor = old["networks"]["predictor"]
    assert weight_matrices(mind.predictor)[0][0, :43] == pytest.approx(predictor["weights"][:43])
    assert mind.predictor.inputs[9, :43] == pytest.approx(predictor["inputs"][9])
    assert mind.predictor.stored == predictor["remembered"]
    save(load(tmp_path / "onno.json"), tmp_path / "again.json")
    assert np.array_equal(
        load(tmp_path / "again.json").mind.predictor.weights, mind.predictor.weights
    )


@pytest.mark.parametrize("name", ["onno-split-version-2", "onno-split-version-3"])
def test_an_onno_opens_with_the_weights_that_it_aimed_by_and_its_routes(name, tmp_path):
    text = lzma.decompress(VERSION_1.with_name(f"{name}.json.xz").read_bytes())
    (tmp_path / "onno.json").write_bytes(text)
    old, bot = json.loads(text)["learned"], load(tmp_path / "onno.json")
    weights = old["predictor"]["weights"]
    assert bot.mind.predictor.weights[: len(weights)] == pytest.approx(weights)
    assert bot.mind.predictor.stored == old["predictor"]["stored"]
    assert bot.learned()["routes"] == old.get("routes", [])
    assert ("routes" in old) == bool(bot.routes()) != ("adaptation" in old)
