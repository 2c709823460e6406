"""`aimy bench skill`: what each point of the skill dial does to a bot's aim."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np

from aimy.arena.fighter import look
from aimy.arena.stage import armoury, weapon_number
from aimy.bench.figures import Figure, draw_line
from aimy.bench.settings import SkillSuiteSettings
from aimy.bench.stats import summarise
from aimy.bench.suite import Job, Suite
from aimy.bots.table import Maker
from aimy.files.lookup import find_gun, find_mover
from aimy.files.tables import Row, grouped
from aimy.kernel.rng import new_rng
from aimy.kernel.vec import wrap
from aimy.match.duel import Tally, new_duel
from aimy.match.flicks import PAUSE_TICKS, STANDING, FlickDrill
from aimy.settings.base import Values
from aimy.settings.clock import TICK_S, TICKS_A_SECOND

SCORED_S = 600
HOUR_S = 3600
FLICKS = 30
WIDEST_FLICK = 120.0


def measure(
    settings: SkillSuiteSettings, seed: int, weapon: str, name: str, mover: Maker
) -> list[Row]:
    """A duel, as trained and after an hour of learning; then flicks, which are with the rail."""
    gun = find_gun(settings.bot).make
    trained = Tally.of_next(new_duel(settings, seed, gun, mover, weapon), SCORED_S)
    learning = new_duel(settings.replace(trained=False), seed, gun, mover, weapon)
    learning.advance(HOUR_S * TICKS_A_SECOND)
    marks = _new_drill(settings, seed).finish()
    row = {
        "weapon": weapon,
        "mover": name,
        "skill": settings.skill,
        "seed": seed,
        "hit_rate": trained.hit_rate,
        "hit_rate_after_an_hour": Tally.of_next(learning, SCORED_S).hit_rate,
        "damage_per_second": trained.damage_per_second,
        "time_to_target_s": marks.time_to_target_s,
        "overshoot": marks.overshoot,
    }
    return [row]


def _new_drill(settings: SkillSuiteSettings, seed: int) -> FlickDrill:
    shooter = find_gun(settings.bot).make(settings.replace(**STANDING), new_rng(seed, 1))
    return FlickDrill(shooter, seed, FLICKS, WIDEST_FLICK)


def resolve(values: Values) -> SkillSuiteSettings:
    """A saved bot brings all but its skill, which is the dial's."""
    plain = SkillSuiteSettings.of(values)
    settings = find_gun(plain.bot).resolve(SkillSuiteSettings, values | {"skill": 0})
    return settings.replace(skill=plain.skill)


def jobs(settings: SkillSuiteSettings) -> Iterator[Job]:
    levels = [step / 10 for step in range(11)] if settings.skill is None else [settings.skill]
    weapons = [list(armoury(settings))[weapon_number(settings, name)] for name in settings.weapon]
    movers = {name: find_mover(name, settings) for name in settings.mover}
    for weapon, name, level in product(dict.fromkeys(weapons), movers, levels):
        at_level = settings.replace(skill=level)
        for seed in settings.seeds:
            yield partial(measure, at_level, seed, weapon, name, movers[name])


def by_skill(rows: list[Row]) -> list[Row]:
    labelled = summarise([row | {"skill": str(row["skill"])} for row in rows])
    return [row | {"skill": float(row["skill"])} for row in labelled]


def plot(figure: Figure, settings: SkillSuiteSettings, rows: list[Row]) -> None:
    hits, damage, time = "hit_rate", "damage_per_second", "time_to_target_s"
    charts = figure.subplot_mosaic([[hits, damage, time], ["flicks", "flicks", "overshoot"]])
    figure.suptitle(f"The skill dial: {settings.bot}")
    duels = grouped(rows, "weapon", "mover")
    first = next(iter(duels.values()))
    if len(duels) == 1:
        style = {"label": "after an hour of learning", "color": "C1"}
        draw_line(charts[hits], first, "skill", "hit_rate_after_an_hour", **style)
    for name in (hits, damage, time, "overshoot"):
        for (weapon, mover), duel in duels.items():
            label = f"{weapon} against {Path(mover).name}"
            if duel is first or name in (hits, damage):  # Flicks are the same in every duel.
                draw_line(charts[name], duel, "skill", name, label=label)
        charts[name].set_ylim(bottom=0)
    charts[hits].legend(fontsize="small")
    for level in [row["skill"] for row in first][::5]:
        left = _sample_flick(settings.replace(skill=level))
        charts["flicks"].plot(np.arange(len(left)) * TICK_S, left, label=f"skill {level:g}")
    charts["flicks"].axhline(0, color="grey", linewidth=1)
    charts["flicks"].set(title="The same flick", xlabel="seconds", ylabel="degrees still to turn")
    charts["flicks"].legend()


def _sample_flick(settings: SkillSuiteSettings) -> list[float]:
    """A flick onto a target that stays put, from a view at rest."""
    drill = _new_drill(settings, settings.seed)
    drill.advance(PAUSE_TICKS)
    drill.target.traits.immortal = True
    drill.shooter.gaze.yaw.angle = wrap(drill.bearing - 60.0)
    left = []
    for _ in range(2 * TICKS_A_SECOND):
        left.append(wrap(drill.bearing - look(drill.shooter, 0.0)[0]))
        drill.advance(1)
    return left


SUITE = Suite("skill", resolve, jobs, by_skill, plot)
