"""What a lesson is worth in the arena: rail shots at a target that runs across the view."""

from aimy.aim.corrector.practice import TURNS_A_TARGET, Practice
from aimy.arena.world import place
from aimy.bots.bot import Bot, new_traits
from aimy.bots.drill import new_drill_bot, set_pace
from aimy.kernel.records import to_plain
from aimy.kernel.rng import either_sign, new_rng, uniform
from aimy.kernel.vec import Vec
from aimy.match.drill import with_quick_rail
from aimy.match.match import Match
from aimy.settings.aim import Figures
from aimy.settings.arena import ArenaSettings
from aimy.settings.clock import TICK_S, TICKS_A_TURN
from aimy.settings.match import BotSettings

SPEED = 10.0
PASSES = 8
PASS_TICKS = 4 * TURNS_A_TARGET * TICKS_A_TURN
FIELD = with_quick_rail(ArenaSettings(map="field"))


def crossing_hit_rate(practice: Practice, correction: float, seed: int) -> float:
    """Aimy fires twice a second by the clock, so it cannot pick its moments."""
    match, rng = Match(FIELD, seed), new_rng(seed, 3)
    standing = BotSettings(
        trained=False, roam=False, tactics=False, sight=360, correction=correction
    )
    aimy = new_drill_bot(standing, match.next_rng())
    aimy.shooter.pipeline.corrector, aimy.gaze = practice.corrector, practice.gaze
    set_pace(aimy.mind, Figures.of(to_plain(practice.gaze.yaw_body.figures)))
    score = match.join(aimy, at=Vec(0, 0, 0)).score
    target = match.join(Bot("runner", traits=new_traits(floats=True, immortal=True)))
    for _ in range(PASSES):
        velocity = SPEED * either_sign(rng)
        place(target, Vec(uniform(rng, 12.0, 30.0), -velocity * PASS_TICKS * TICK_S / 2, 0.0), 0.0)
        match.seats[1].command.left = velocity
        match.advance(PASS_TICKS)
    return float(score.hits / score.shots)
