"""Each watch scene does what its caption says, within 30 seconds at its own speed."""

import numpy as np
import pytest

from aimy.aim.corrector.measure import Control
from aimy.settings.scenes import scenes
from aimy.watch.lesson import Lesson
from aimy.watch.narration import Phase, phase_of, sentence
from aimy.watch.setup import Setup


def play(name, **changes):
    """The lesson after 30 seconds, and its phase and yaw error in floors at each game second."""
    lesson = Lesson(Setup.of(scene=name, **changes))
    phases, floors = [], []
    for _ in range(int(30 * lesson.settings.speed)):
        lesson.advance(60)
        phases.append(phase_of(lesson))
        floors.append(
            lesson.turn_error("yaw", Control.LEARNED) / lesson.turn_error("yaw", Control.IDEAL)
        )
    return lesson, phases, floors


def hit_rate(lesson, start_s, end_s):
    entries = lesson.log.latest()
    first, *_, last = entries[(start_s <= entries["time_s"]) & (entries["time_s"] <= end_s)]
    return (last["hits"] - first["hits"]) / (last["shots"] - first["shots"])


def lesson(lesson, phases, floors):
    assert list(dict.fromkeys(phases)) == list(Phase)
    assert 45 <= phases.index(Phase.FROZEN) <= 55
    assert (floors[-1] < 1.1, lesson.hit_rate() >= 0.9) == (True, True)


def no_exploration(lesson, phases, floors):
    turns = lesson.log.latest(200)["yaw"]["actual"]
    assert np.std(turns) < 0.2 * abs(np.mean(turns))
    assert floors[-1] > 5
    assert not lesson.log.latest()["pitch"]["angle"].any()


def random_turns(lesson, phases, floors):
    assert max(floors[5:]) < 1.5
    assert hit_rate(lesson, 5, 15) < 0.2 < 0.8 < hit_rate(lesson, 45, 60)
    others = (play("random-turns", seed=seed)[0] for seed in range(5))
    assert np.mean([hit_rate(other, 45, 60) for other in others]) > 0.9


def pitch_trap(lesson, phases, floors):
    assert abs(lesson.log.latest(400)["yaw"]["actual"].mean()) < 2
    assert set(np.abs(lesson.log.latest(400)["pitch"]["angle"])) == {89}
    assert "stuck" in sentence(lesson)


def no_previous_turn(lesson, phases, floors):
    notes = lesson.log.latest(200)["yaw"]
    missed = notes["actual"] - notes["desired"]
    assert np.corrcoef(missed[1:], notes["actual"][:-1])[0, 1] > 0.5
    assert floors[-1] > 5


def forgetting(lesson, phases, floors):
    assert np.median(floors[10:20]) < 1.5
    assert floors[-1] > 3


def changed_body_frozen(lesson, phases, floors):
    assert floors[54] < 1.1 < 3 < floors[-1]
    assert set(phases[54:]) == {Phase.FROZEN}


def changed_body_waking(lesson, phases, floors):
    assert (phases[54], lesson.learner("yaw").wakes) == (Phase.FROZEN, 1)
    assert lesson.learner("yaw").unit.weights[0] == pytest.approx(1 / 0.5, rel=0.05)


def ballistic(lesson, phases, floors):
    assert floors[-1] > 1.5
    assert play("ballistic", rule="mlp")[2][-1] < 1.2


def delay(lesson, phases, floors):
    entries = lesson.log.latest()
    before, after = (entries[abs(entries["time_s"] - s) < 5] for s in (34, 55))
    assert np.median(before["yaw"]["turns_to_settle"]) > 30
    assert np.median(after["yaw"]["turns_to_settle"]) < 12
    assert (lesson.learner("yaw").mpc.model.delay, hit_rate(lesson, 45, 60) > 0.7) == (2, True)


@pytest.mark.parametrize("name", sorted(set(scenes("watch")) - {"recoil"}))
def test_a_scene_shows_what_its_caption_claims(name):
    globals()[name.replace("-", "_")](*play(name))


def test_what_improves_on_screen_is_the_weights_at_a_pace_that_can_be_watched():
    assert np.mean([seconds_to_learn_yaw(seed) for seed in range(20, 26)]) > 9


def seconds_to_learn_yaw(seed):
    lesson = Lesson(Setup.of(seed=seed))
    lesson.advance(60 * 70)
    entries = lesson.log.latest()
    yaw_s, pitch_s = (
        entries["time_s"][
            entries[axis]["turn_error"] < 1.1 * lesson.turn_error(axis, Control.IDEAL)
        ][0]
        for axis in ("yaw", "pitch")
    )
    assert 7 <= yaw_s < pitch_s < 40
    assert hit_rate(lesson, 0, 3) < 0.4
    assert hit_rate(lesson, pitch_s, pitch_s + 5) >= 0.6 * hit_rate(lesson, 55, 70) > 0.5
    assert not entries["yaw"]["random_turn"].any()
    was_exploring = ~entries["aiming"][:-2] & ~entries["aiming"][1:-1]
    assert was_exploring.any()
    assert not np.diff(entries["shots"])[1:][was_exploring].any()
    return yaw_s


def test_the_logged_error_is_that_of_no_correction_while_it_is_switched_off():
    lesson = Lesson(Setup.of(trained=True, cue=["2:correction", "4:correction"]))
    for control in (Control.IDEAL, Control.UNCORRECTED, Control.IDEAL):
        lesson.advance(115)
        for axis in ("yaw", "pitch"):
            logged = lesson.log.latest(1)[axis]["turn_error"][0]
            assert logged == pytest.approx(lesson.turn_error(axis, control), rel=0.1)


def test_a_rate_that_diverges_is_said_to_and_the_view_stays_finite():
    lesson = Lesson(Setup.of(rate=100, cap_step=False))
    lesson.advance(1200)
    assert "diverged" in sentence(lesson)
    assert np.isfinite(lesson.log.latest()["yaw"]["angle"]).all()


def test_changing_another_weapon_leaves_the_lessons_rail_quick():
    lesson = Lesson(Setup.of(weapons={"rocket": {"speed": 30}}))
    rail, _, rocket = lesson.match.world.stage.weapons[:3]
    assert (rail.reload_s, rocket.speed) == (0.25, 30)
