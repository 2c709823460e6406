import numpy as np
import pytest

from aimy.bots.movers.replay import Walk, replay_of
from aimy.bots.routes.memory import forget
from aimy.bots.routes.trust import FIRST_ROUTES, FIRST_STRAIGHT
from aimy.bots.table import maker
from aimy.kernel.records import columns
from aimy.kernel.vec import get
from aimy.match.duel import Tally, new_duel, new_fight, widen
from aimy.settings.base import InputError
from aimy.settings.match import DuelSettings

T = np.arange(0, 300, 0.05)


def walk(x, y, z=0 * T, yaw=None, stretches=(slice(None),)):
    return Walk.of("walk", T, np.column_stack([x, y, z]), yaw, stretches)


def replayed(path, turns, gun="linear"):
    """For each turn: the mover's place, the shooter's, and the facing that the shooter sees."""
    match = widen(new_duel(DuelSettings(), 0, maker(gun), replay_of([path]), "rocket"))
    (shooter, mover), seen = match.fighters, match.seats[0].senses.enemies[1]
    rows = [
        match.advance(3) or (get(mover.position), get(shooter.position), get(seen.facing))
        for _ in range(turns)
    ]
    return np.transpose(rows, (1, 0, 2))


def test_a_straight_path_stays_straight_and_the_shooter_is_moved_to_keep_it_in_range():
    mover, shooter, facing = replayed(walk(6 * T, 8 * T), 400)
    steps = np.diff(mover, axis=0)
    assert steps == pytest.approx(np.tile(steps[0], (399, 1)))
    assert np.linalg.norm(steps[0]) == pytest.approx(0.5)
    ranges = np.linalg.norm(mover - shooter, axis=1)
    assert 11.5 <= ranges.min() < ranges.max() <= 30.5
    assert not facing.any()


def test_the_facing_turns_with_the_path():
    mover, _, facing = replayed(walk(5 * np.sin(T), -5 * np.cos(T), yaw=np.degrees(T) + 90), 200)
    steps = np.diff(mover, axis=0)[:-1]
    leftward = steps[:, 0] * facing[2:, 1] - steps[:, 1] * facing[2:, 0]
    assert leftward == pytest.approx(0.25, abs=0.001)


def test_a_break_in_the_path_is_a_cut_that_no_gun_could_take_for_a_step():
    stretches = [slice(first, first + 51) for first in range(0, 510, 51)]
    mover, _, _ = replayed(walk(3 * T, 0 * T, stretches=stretches), 501)
    lengths = np.linalg.norm(np.diff(mover, axis=0), axis=1)
    assert lengths[lengths < 10] == pytest.approx(0.15)
    assert np.count_nonzero(lengths > 10) in (10, 11)


def test_stairs_are_levelled_and_jumps_are_kept():
    heights = columns(walk(T, T, 3.0 * (T > 1) + np.maximum(0, 1 - 16 * (T - 3) ** 2)).steps)
    assert heights["height"].max() == pytest.approx(1)
    assert np.count_nonzero(heights["height"] > 1e-9) == 9


def test_a_replay_cannot_share_a_fight():
    with pytest.raises(InputError, match="only mover"):
        new_fight(DuelSettings(), 0, maker("linear"), [replay_of([walk(T, T)])] * 2, "rocket")


def adapting_over_frozen(mover, runs):
    def damage(seed, adapts):
        match = widen(new_duel(DuelSettings(), seed, maker("onno-split"), mover, "rocket"))
        total = 0.0
        for second in range(240):
            if not adapts:
                forget(match.bots[0].mind.routes)
                trust = match.bots[0].mind.trust
                trust.straight, trust.routes = FIRST_STRAIGHT, FIRST_ROUTES
            total += Tally.of_next(match, 1).damage * (second >= 120)
        return total

    adapting, frozen = (sum(damage(s, adapts) for s in range(runs)) for adapts in (True, False))
    return adapting / frozen


def test_onno_split_adapts_to_movement_that_it_has_never_seen():
    assert adapting_over_frozen(replay_of([walk(6 * np.sin(T), 3 * np.sin(2 * T))]), 2) > 1.2


@pytest.mark.slow
def test_what_a_dodger_teaches_onno_split_does_it_no_harm():
    assert adapting_over_frozen(maker("dodger"), 12) > 0.85
