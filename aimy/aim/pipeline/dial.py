"""The skill dial. It moves every part of a skill up or down from that of a bot at 0.5."""

import math

from aimy.kernel.jit import kernel
from aimy.kernel.records import fill, new, to_plain
from aimy.settings.base import Values
from aimy.settings.skill import FASTEST_TURN, Limits, Skill, SkillSettings

NORMAL = Skill(
    notice_s=0.18,
    fire_delay_s=0.08,
    turn_speed=1100.0,
    perception_error=0.9,
    lead=0.8,
    correction=0.8,
    reaction_spread=0.3,
    late_s=0.03,
    wariness=0.17,
    stroke_s=0.059,
    stroke_growth_s=0.004,
    stroke_spread=0.48,
    pause_s=0.033,
    patience=0.1,
    irregularity=0.82,
    reach=1.47,
    creep=0.05,
    caution=4.2,
    scatter=3.6,
    tremor=0.8,
    fluster_s=0.059,
    dead_zone=0.45,
    pursuit=0.22,
    foresight_s=0.051,
    stiction=5.9,
    vigour_spread=0.25,
    hesitation_s=0.81,
    leeway=0.5,
    haste=1.44,
    hold=4.5,
    rest_s=0.3,
)
"""Fitted to players of QuakeWorld and Counter-Strike together, with rail hits held near half."""
NO_LEVEL = -1.0


class Dialled:
    skill: Skill
    middle: Skill
    """Its skill at 0.5 on the dial: the shipped one, or one that was fitted to people."""
    level: float
    """Where the dial was last set, or −1 if it never was."""


def tune(aim: Dialled, settings: SkillSettings) -> None:
    """Set the dial, and then whatever overrides it."""
    level = settings.skill
    aim.level = NO_LEVEL if level is None else level
    fill(aim.skill, Skill() if level is None else dial(level, aim.middle))
    for name, value in settings.part(Limits).items():
        if value is not None:
            setattr(aim.skill, name, value)


def settings_of(aim: Dialled) -> Values:
    """What `tune` would take to give it the skill that it has."""
    level = None if aim.level == NO_LEVEL else float(aim.level)
    usual = Skill() if level is None else dial(level, aim.middle)
    now = to_plain(aim.skill)
    moved = (name for name in Limits.model_fields if now[name] != getattr(usual, name))
    return {"skill": level} | {name: now[name] for name in moved}


def dial(level: float, middle: Skill = NORMAL) -> Skill:
    """What `set_skill` gives, as settings."""
    skill, record = new(Skill), new(Skill)
    fill(record, middle)
    set_skill(skill, record, float(level))
    return Skill.model_construct(**to_plain(skill))


@kernel
def set_skill(skill: Skill, middle: Skill, level: float) -> None:
    """Fill in the skill at a level from 0 to 1. The two numbers are factors at 0 and at 1."""
    skill.notice_s = middle.notice_s * _factor(level, 2.0, 0.6)
    skill.fire_delay_s = middle.fire_delay_s * _factor(level, 2.5, 0.5)
    skill.turn_speed = min(FASTEST_TURN, middle.turn_speed * _factor(level, 0.25, 1.4))
    skill.perception_error = middle.perception_error * _factor(level, 6.5, 0.2)
    skill.lead = min(1.0, middle.lead * _factor(level, 0.4, 1.25))
    skill.correction = min(1.0, middle.correction * _factor(level, 0.5, 1.25))
    skill.reaction_spread = middle.reaction_spread
    skill.late_s = middle.late_s * _factor(level, 3.0, 0.5)
    skill.wariness = middle.wariness * _factor(level, 0.5, 1.4)
    skill.stroke_s = middle.stroke_s * _factor(level, 1.7, 0.7)
    skill.stroke_growth_s = middle.stroke_growth_s * _factor(level, 3.0, 1.0)
    skill.stroke_spread = middle.stroke_spread
    skill.pause_s = middle.pause_s * _factor(level, 2.0, 0.7)
    skill.patience = middle.patience
    skill.irregularity = middle.irregularity * _factor(level, 0.8, 0.4)
    skill.reach = middle.reach * _factor(level, 1.0, 0.75)
    skill.creep = middle.creep
    skill.caution = middle.caution * _factor(level, 0.7, 0.07)
    skill.scatter = middle.scatter * _factor(level, 0.7, 0.3)
    skill.tremor = middle.tremor * _factor(level, 1.8, 0.25)
    skill.fluster_s = middle.fluster_s * _factor(level, 2.0, 0.2)
    skill.dead_zone = middle.dead_zone * _factor(level, 2.0, 0.5)
    skill.pursuit = min(0.95, middle.pursuit * _factor(level, 0.8, 4.4))
    skill.foresight_s = middle.foresight_s
    skill.stiction = middle.stiction * _factor(level, 1.5, 0.6)
    skill.vigour_spread = middle.vigour_spread * _factor(level, 1.0, 0.6)
    skill.hesitation_s = middle.hesitation_s * _factor(level, 1.0, 0.2)
    skill.leeway = middle.leeway * _factor(level, 1.8, 1.65)
    skill.haste = middle.haste
    skill.hold = middle.hold * _factor(level, 0.7, 0.97)
    skill.rest_s = middle.rest_s * _factor(level, 1.4, 0.067)


@kernel
def _factor(level: float, at_0: float, at_1: float) -> float:
    """1 at 0.5, and from there to each end, on a curve that makes hit rates climb evenly."""
    return math.pow(at_0 if level < 0.5 else at_1, math.pow(abs(2.0 * level - 1.0), 1.15))
