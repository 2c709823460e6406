import numpy as np
import pytest

from aimy.arena.level import MapPlan
from aimy.arena.stage import build_level
from aimy.arena.world import place
from aimy.bots.bot import Bot
from aimy.bots.names import SHOOTERS
from aimy.bots.onno.mixture import mixture_loss
from aimy.bots.onno.network import activations, weight_matrices
from aimy.bots.onno.whole import aim_loss
from aimy.bots.table import new_bot
from aimy.kernel.records import to_plain
from aimy.kernel.vec import Vec
from aimy.match.duel import Tally
from aimy.match.match import Match
from aimy.settings.match import MatchSettings

ROCKET = 2
STANDING = MatchSettings(roam=False)


def seat(match, name, settings=STANDING, at=(0, 0, 0)):
    bot = new_bot(name, settings, match.next_rng())
    match.join(bot, weapon=ROCKET, at=Vec(*at)).traits.immortal = True
    return bot.mind


@pytest.mark.parametrize("trained", [True, False])
@pytest.mark.parametrize("name", SHOOTERS)
def test_an_enemy_out_of_sight_changes_no_command(arena, puppet, name, trained):
    def commands(x):
        match = arena("{ at = [-35, 0], size = [1, 100, 20] }")
        seat(match, name, STANDING.replace(trained=trained))
        match.join(new_bot("zigzag", STANDING, match.next_rng()), at=Vec(20, 0, 0), team=1)
        match.fighters[1].traits.immortal = True
        other, _ = puppet(match, team=1, immortal=True)
        log = []
        for turn in range(200):
            place(other, Vec(x, turn % 7 - 3.0, 0.0), 0.0)
            match.advance(3)
            log.append(to_plain(match.seats[0].command))
        return log

    behind_the_wall = commands(-40.0)
    assert behind_the_wall == commands(-46.0)
    assert behind_the_wall != commands(9.0)


@pytest.mark.parametrize(
    ("loss", "outputs", "targets"), [(mixture_loss, 30, 2), (mixture_loss, 18, 4), (aim_loss, 3, 4)]
)
def test_slopes_match_finite_differences(loss, outputs, targets):
    random = np.random.default_rng(0)
    y, wanted = (random.normal(0, 0.5, (n, 2)).astype(np.float32) for n in (outputs, targets))
    slopes, spare = np.zeros_like(y), np.zeros_like(y)
    loss(y, wanted, slopes)
    for where in np.ndindex(y.shape):
        nudge = np.zeros_like(y)
        nudge[where] = 1e-3
        rise = loss(y + nudge, wanted, spare) - loss(y - nudge, wanted, spare)
        assert slopes[where] == pytest.approx(rise / 2e-3, abs=3e-3)


def test_a_wave_breaks_where_a_shot_would_meet_a_steady_runner(arena, puppet):
    match = arena()
    mind = seat(match, "onno-split", STANDING.replace(trained=False))
    _, command = puppet(match, at=(20, -15, 0), yaw=90, immortal=True)
    command.forward = 1
    match.advance(200)
    wave = mind.pending[30].wave
    flight_s = np.linalg.norm([wave.end.x, wave.end.y, 1.55]) / 28
    assert wave.broke
    assert wave.end.y - wave.feet.y == pytest.approx(10 * (0.05 + flight_s), abs=0.02)


def test_counterfactual_shots_report_the_damage_that_real_shots_do():
    match = Match(MatchSettings(map="field"), 0)
    mind = seat(match, "onno")
    match.join(new_bot("jinker", STANDING, match.next_rng()), at=Vec(20, 0, 0))
    match.fighters[1].traits.immortal = True
    fired, foreseen = {}, 0.0
    for turn in range(1200):
        match.advance(3)
        if match.seats[0].command.fire:
            fired[turn + 50] = mind.observations[turn % 64]
        if turn in fired:
            foreseen += 100 * fired.pop(turn).counterfactuals[0].harm
    foreseen += sum(100 * observation.counterfactuals[0].harm for observation in fired.values())
    assert foreseen > 1000
    assert foreseen == pytest.approx(match.fighters[0].score.damage, rel=0.03)


@pytest.mark.parametrize("arena_name", ["courtyard", "terraces"])
def test_onno_split_does_not_blow_itself_up(arena_name):
    settings = MatchSettings(map=arena_name)
    match = Match(settings, 0)
    me = match.join(new_bot("onno-split", settings, match.next_rng()), weapon=ROCKET)
    for _ in range(5):
        match.join(new_bot("aimy", settings.replace(skill=0), match.next_rng()))
    match.advance(60 * 240)
    assert me.score.damage > 3000
    assert me.score.self_damage < 0.005 * me.score.damage


@pytest.mark.parametrize("name", ["onno", "onno-split"])
@pytest.mark.parametrize("at", [(150, 0, 0), (60, 20, 0), (10, 0, 20), (25, 0, 12), (30, 0, -15)])
def test_onno_hits_a_still_target_at_any_range_and_height(name, at):
    match = Match(MatchSettings(map="field"), 0)
    build_level(match.world.stage.level, MapPlan.of(size=(400, 400), spawns=[(0, 0)]))
    settings = STANDING.replace(sight=360)
    for bot, place_ in ((new_bot(name, settings, match.next_rng()), (0, 0, 0)), (Bot("still"), at)):
        traits = match.join(bot, at=Vec(*place_[:2], place_[2] - min(at[2], 0))).traits
        traits.immortal = traits.floats = True
    tally = Tally.of_next(match, 45)
    assert tally.hits >= 24


def test_futures_and_shots_are_there_to_draw(arena, puppet):
    match = arena("{ at = [22, 0], size = [1, 20, 5] }")
    mind = seat(match, "onno-split")
    puppet(match, at=(20, 0, 0), immortal=True)
    match.advance(600)
    futures, shots = mind.shooter.targets[1].futures, match.bots[0].candidates()
    weights = futures.weight[: futures.count]
    assert weights.sum() == pytest.approx(1)
    assert weights @ futures.x[: futures.count] == pytest.approx(20, abs=1)
    assert len({shot.mark for shot in shots}) == len(shots) > 1
    assert [shot.score > 0.7 for shot in shots if shot.is_chosen] == [True]
    signals, matrices = activations(mind.predictor), weight_matrices(mind.predictor)
    assert signals[1] == pytest.approx(np.tanh(matrices[0] @ [*signals[0], 1]), abs=1e-4)
