"""onno-split: one network predicts, another scores shots, and Aimy's corrector turns the view.

Each turn it starts a wave and fires a ghost of one candidate. When they arrive they say where the
enemy turned out to be and what that shot would have done, and both networks learn from it.
"""

import math
from typing import Annotated

from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.arena.shots import NOBODY
from aimy.arena.stage import Stage
from aimy.arena.world import MOST_FIGHTERS
from aimy.bots.bot import Bot
from aimy.bots.hindsight.cloud import Cloud
from aimy.bots.hindsight.ghost import Ghost, haunt, imagine
from aimy.bots.hindsight.trail import Trail, follow
from aimy.bots.hindsight.wave import WAVES_KEPT, Wave, outcome, roll, start_wave
from aimy.bots.onno.brain import Brain, Example, absorb, recall, remember
from aimy.bots.onno.design import Design, Networks, Part, new_onno
from aimy.bots.onno.forecast import foresee
from aimy.bots.onno.mixture import EACH, FUTURES, surprise
from aimy.bots.onno.patience import Patience, worth_firing
from aimy.bots.onno.shots import TRAITS, Options, propose, rate
from aimy.bots.onno.situation import SITUATION
from aimy.bots.shooter import Shooter, choose_target, engage, patrol, perceive
from aimy.kernel.jit import kernel, plug_kernel
from aimy.kernel.rng import Rng, below
from aimy.kernel.vec import Vec, along, between, direction, dot, get, length
from aimy.nn.loss import squared_error
from aimy.settings.match import BotSettings


class Question:
    wave: Wave
    situation: Example
    ghost: Ghost
    shot: Example


class SplitMind:
    """The shot that it is turning for is `options[shooter.target].shots[choice]`."""

    predictor: Brain
    scorer: Brain
    shooter: Shooter
    scripted_target: bool
    """Weigh shots only at the enemy that a scripted gun would choose, for comparison."""
    trails: Annotated[list[Trail], MOST_FIGHTERS]
    options: Annotated[list[Options], MOST_FIGHTERS]
    """By seat: the futures and the candidate shots of this turn."""
    choice: int
    cloud: Cloud
    asked: int
    questions: Annotated[list[Question], WAVES_KEPT]
    patience: Patience
    steadiness: float


@plug_kernel
def think(mind: SplitMind, senses: Senses, stage: Stage, command: Command) -> None:
    shooter = mind.shooter
    perceive(shooter, senses)
    for seat in range(senses.fighter_count):
        follow(mind.trails[seat], senses.enemies[seat], senses)
    _look_back(mind, stage)
    _study(mind.predictor, mind.scorer)
    planned = mind.options[max(shooter.target, 0)].shots[mind.choice].score
    worthwhile = shooter.target != NOBODY and worth_firing(mind.patience, planned, senses, stage)
    target = _choose_shot(mind, senses, stage)
    if target == NOBODY:
        patrol(shooter, senses, stage, command)
    else:
        point = get(mind.options[target].shots[mind.choice].point)
        engage(shooter, senses, stage, command, target, point)
        command.fire = command.fire and worthwhile


@kernel
def _look_back(mind: SplitMind, stage: Stage) -> None:
    for index in range(WAVES_KEPT):
        question = mind.questions[index]
        trail = mind.trails[question.wave.seat]
        if question.wave.rolling and roll(question.wave, trail):
            question.situation.targets[0], question.situation.targets[1] = outcome(question.wave)
            remember(mind.predictor, question.situation)
        if question.ghost.flying and haunt(question.ghost, trail, stage):
            question.shot.targets[0] = question.ghost.harm
            remember(mind.scorer, question.shot)


@kernel
def _study(predictor: Brain, scorer: Brain) -> None:
    while recall(predictor):
        targets = predictor.question.targets
        surprise(predictor.outputs[:, None], targets[:, None], predictor.slopes[:, None])
        absorb(predictor)
    while recall(scorer):
        scorer.slopes[0] = scorer.outputs[0] - scorer.question.targets[0]
        absorb(scorer)


@kernel
def _choose_shot(mind: SplitMind, senses: Senses, stage: Stage) -> int:
    """Weigh every shot at every enemy. The present target comes last, so that the networks'
    activations are left showing it."""
    shooter, count = mind.shooter, senses.fighter_count
    only = choose_target(shooter, senses) if mind.scripted_target else NOBODY
    ahead = direction(senses.yaw.angle, senses.pitch.angle)
    target, best, seen = NOBODY, -math.inf, 0
    for step in range(count):
        seat = (shooter.target + 1 + step) % count
        options = mind.options[seat]
        options.shot_count = 0
        if not senses.enemies[seat].visible or (only != NOBODY and only != seat):
            continue
        wave, trail = options.forecast.wave, mind.trails[seat]
        start_wave(wave, seat, trail, senses, stage)
        foresee(options.forecast, mind.predictor, trail, senses, stage, shooter.aimer.skill.lead)
        propose(options, mind.cloud, senses, stage)
        for index in range(options.shot_count):
            shot = options.shots[index]
            rate(shot, mind.scorer, wave, mind.cloud, stage)
            way = between(get(wave.eye), get(shot.point))
            swing = math.acos(min(1.0, dot(way, ahead) / (length(way) + 1e-9)))
            value = shot.score - mind.steadiness * swing / stage.weapons[senses.weapon].reload_s
            if value > best:
                target, best, mind.choice = seat, value, index
        seen += 1
        if below(shooter.rng, seen) == 0:  # Each enemy in sight is as likely to be asked about.
            _ask(mind, options, senses, stage)
    mind.asked += seen > 0
    return target


@kernel
def _ask(mind: SplitMind, options: Options, senses: Senses, stage: Stage) -> None:
    """Leave this forecast, and one of its shots, to be judged in hindsight."""
    question, wave = mind.questions[mind.asked % WAVES_KEPT], options.forecast.wave
    question.wave, question.situation = wave, mind.predictor.question
    shot = options.shots[below(mind.shooter.rng, options.shot_count)]
    for i in range(TRAITS):
        question.shot.inputs[i] = shot.traits[i]
    way = between(get(wave.eye), get(shot.point))
    heading = along(Vec(0.0, 0.0, 0.0), way, 1.0 / (length(way) + 1e-9))
    imagine(question.ghost, mind.trails[wave.seat], stage, get(wave.eye), heading)
    question.ghost.weapon, question.ghost.turns = senses.weapon, -1


DESIGN = Design(
    SplitMind,
    think,
    {
        "predictor": Part((SITUATION, 128, 64, EACH * FUTURES), 2, surprise, 3e-3, 5e-4, 3),
        "scorer": Part((TRAITS, 24, 1), 1, squared_error, 1e-2, 1e-4, 2),
    },
)


def new_split(name: str, settings: BotSettings, rng: Rng, networks: Networks | None = None) -> Bot:
    bot = new_onno(name, DESIGN, settings, rng, networks)
    bot.mind.steadiness = 0.1
    return bot
