"""How onno-split learns: each turn it leaves one forecast and one shot to be judged in hindsight.

The forecast's wave tells where the enemy turned out to be, and the shot's ghost what it would have
done. Like Aimy's corrector, the predictor learns fast only after it has been surprised: a few
minutes of a familiar enemy hold more luck than news, and fitting them would do harm.
"""

from typing import Annotated

from aimy.arena.stage import Stage
from aimy.bots.hindsight.ghost import Ghost, haunt, imagine
from aimy.bots.hindsight.trail import Trail
from aimy.bots.hindsight.wave import WAVES_KEPT, Wave, outcome, roll
from aimy.bots.onno.brain import MOST_OUTPUTS, Brain, Example, absorb, recall, remember
from aimy.bots.onno.mixture import surprise
from aimy.bots.onno.shots import TRAITS, Shot
from aimy.kernel.jit import kernel
from aimy.kernel.records import Singles
from aimy.kernel.vec import Vec, along, between, get, length

FAMILIAR_LOSS = -2.8
"""The trained predictor stays below this against the training movers, and above it otherwise."""
WORST_LOSS = 6.0
CALMEST = 0.04
ALARM_KEPT = 0.9995
"""From turn to turn: it fades in about 100 s."""


class Question:
    wave: Wave
    situation: Example
    answer: Annotated[Singles, MOST_OUTPUTS]
    ghost: Ghost
    shot: Example


class Homework:
    asked: int
    puzzlement: float
    """By how much the predictor's loss has lately passed what is familiar."""
    alarm: float
    questions: Annotated[list[Question], WAVES_KEPT]


@kernel
def ask_forecast(question: Question, wave: Wave, predictor: Brain) -> None:
    """About the predictor's latest answer."""
    question.wave, question.situation = wave, predictor.question
    for i in range(MOST_OUTPUTS):
        question.answer[i] = predictor.outputs[i]


@kernel
def ask_shot(question: Question, shot: Shot, weapon: int, trail: Trail, stage: Stage) -> None:
    for i in range(TRAITS):
        question.shot.inputs[i] = shot.traits[i]
    eye = get(question.wave.eye)
    way = between(eye, get(shot.point))
    heading = along(Vec(0.0, 0.0, 0.0), way, 1.0 / (length(way) + 1e-9))
    imagine(question.ghost, weapon, trail, stage, eye, heading)
    question.ghost.turns = -1


@kernel
def look_back(
    homework: Homework, predictor: Brain, scorer: Brain, trails: list[Trail], stage: Stage
) -> None:
    """Make examples of the questions that this turn has answered, and study some examples."""
    for index in range(WAVES_KEPT):
        question = homework.questions[index]
        trail, targets = trails[question.wave.seat], question.situation.targets
        if question.wave.rolling and roll(question.wave, trail):
            targets[0], targets[1] = outcome(question.wave)
            remember(predictor, question.situation)
            loss = surprise(question.answer[:, None], targets[:, None], predictor.slopes[:, None])
            excess = min(loss, WORST_LOSS) - FAMILIAR_LOSS
            homework.puzzlement += 0.01 * (excess - homework.puzzlement)
            homework.alarm = max(homework.alarm * ALARM_KEPT, min(homework.puzzlement, 1.0))
        if question.ghost.flying and haunt(question.ghost, trail, stage):
            question.shot.targets[0] = question.ghost.harm
            remember(scorer, question.shot)
    while recall(predictor):
        targets = predictor.question.targets
        surprise(predictor.outputs[:, None], targets[:, None], predictor.slopes[:, None])
        absorb(predictor, max(homework.alarm, CALMEST))
    while recall(scorer):
        scorer.slopes[0] = scorer.outputs[0] - scorer.question.targets[0]  # Of the squared error
        absorb(scorer, 1.0)
