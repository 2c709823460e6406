"""The matches of `aimy bench duel`. Every name and file is looked up before the first is played."""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import product
from math import inf
from typing import Any, NamedTuple, Self, cast

from pydantic import Field

from aimy.arena.stage import armoury, weapon_number
from aimy.bench.duel.all_knowing import new_foreseen_duel
from aimy.bench.settings import ALL_KNOWING, DuelSuiteSettings, Experiment
from aimy.bench.suite import Job
from aimy.bots.movers.replay import MOST_TURNS, Walk, replay_of
from aimy.bots.names import MOVERS, SHOOTERS, TRAINING_MOVERS, Onno
from aimy.bots.table import USER_BOTS, GunMaker, Maker, maker
from aimy.files.lookup import Gun, find_gun, find_walks
from aimy.files.recording import SHORTEST_S
from aimy.files.tables import Row
from aimy.kernel.rng import new_rng
from aimy.match.duel import Tally, new_duel, new_fight, widen
from aimy.match.match import Match
from aimy.settings.base import InputError, Values
from aimy.settings.clock import TURN_S
from aimy.settings.match import BotSettings

FIGHT, UNTRAINED = "four movers among cover", "from untrained"
SCRIPTED_TARGET, STARTS_UNTRAINED = ", scripted target", ", untrained"
STRETCH_S, LESSON_S = 30, 180
FIGURES = ("damage_per_second", "damage_per_shot", "hit_rate")
"""The first decides which gun is best, and gives the ratio."""

Guns = dict[str, GunMaker | None]
Movers = list["Opponent"]


class Opponent(NamedTuple):
    labels: Row
    """Its `mover`, and its `player` if that is one of several."""
    make: Maker
    seconds: float = inf
    """Until it repeats itself."""

    def times(self, settings: DuelSuiteSettings) -> dict[str, float]:
        """The warm-up and the scored time, shortened alike so that nothing is met twice."""
        share = min(1.0, self.seconds / (settings.warm_up_s + settings.scored_s))
        return {"warm_up_s": share * settings.warm_up_s, "scored_s": share * settings.scored_s}


class DuelPlan(DuelSuiteSettings):
    own: dict[str, Values] = Field(default_factory=dict, exclude=True)
    """For each gun, the settings of its bot: a saved one brings some of its own."""

    def of_gun(self, name: str) -> Self:
        return self.replace(**self.own.get(name, {}))


def resolve(values: Values) -> DuelPlan:
    names = [name for name in DuelSuiteSettings.of(values).gun if name.lower() != ALL_KNOWING]
    own = {n: find_gun(n, [ALL_KNOWING]).resolve(DuelSuiteSettings, values) for n in names}
    return DuelPlan.of(values, own={name: each.part(BotSettings) for name, each in own.items()})


def jobs(settings: DuelPlan) -> list[Job]:
    Match(settings, settings.seed)
    weapons = [list(armoury(settings))[weapon_number(settings, name)] for name in settings.weapon]
    names = _spelt(settings.gun, [*SHOOTERS, ALL_KNOWING])
    found = {name: find_gun(name) for name in names if name != ALL_KNOWING}
    guns = {name: found[name].make if name in found else None for name in names}
    movers = list(_opponents(_spelt(settings.mover, MOVERS), settings, [*found.values()]))
    planned, is_picked = list[Job](), settings.is_chosen("gun", "mover", "weapon")
    for seed, weapon in product(settings.seeds, dict.fromkeys(weapons)):
        is_first, wanted = weapon == weapons[0], settings.experiments
        if Experiment.DUELS in wanted:
            planned += _duels(settings, seed, weapon, guns, movers)
        if Experiment.FIGHT in wanted and (is_first or is_picked):
            planned += _fights(settings, seed, weapon, guns)
        if Experiment.UNTRAINED in wanted and (is_first or settings.is_chosen("weapon")):
            planned += _lessons(settings, seed, weapon, guns, movers)
    if not planned:
        raise InputError(
            "nothing to measure: the all-knowing gun needs a duel whose path no shot can change, "
            "and only onno and onno-split start untrained"
        )
    return planned


def _spelt(typed: tuple[str, ...], names: Collection[str]) -> list[str]:
    return [n.lower() if n.lower() in names and n not in USER_BOTS else n for n in typed]


def _duels(settings: DuelPlan, seed: int, weapon: str, guns: Guns, movers: Movers) -> Iterator[Job]:
    splashes = armoury(settings)[weapon]["splash"] > 0.0
    for mover in movers:
        may_dodge = splashes and mover.labels["mover"] in MOVERS
        dodges = may_dodge and mover.make(settings, new_rng(0)).traits.sees_missiles
        for gun in guns:
            if gun != ALL_KNOWING or not (settings.roam or dodges):
                timed = settings.of_gun(gun).model_copy(update=mover.times(settings))
                labels = {"gun": gun, **mover.labels, "weapon": weapon}
                yield partial(duel, timed, seed, guns[gun], mover.make, labels)


def _fights(settings: DuelPlan, seed: int, weapon: str, guns: Guns) -> Iterator[Job]:
    for name, gun in guns.items():
        for variant in ("", SCRIPTED_TARGET) if name == str(Onno.ONNO_SPLIT) else ("",):
            if gun is not None:
                labels = {"gun": name + variant, "mover": "all four", "weapon": weapon}
                yield partial(fight, settings.of_gun(name), seed, gun, labels)


def _lessons(
    settings: DuelPlan, seed: int, weapon: str, guns: Guns, movers: Movers
) -> Iterator[Job]:
    """Each Onno with nothing learned, not even its corrector, beside a linear gun that is ready."""
    onnos = [name for name in guns if name in map(str, Onno)]
    if not settings.is_chosen("mover"):
        movers = [mover for mover in movers if mover.labels["mover"] in TRAINING_MOVERS]
    for mover, name in product(movers, ["linear", *onnos] if onnos else []):
        if mover.seconds < LESSON_S:
            raise InputError(
                f"the untrained experiment needs {LESSON_S} s of each player, but "
                f"{mover.labels['mover']} has one with {mover.seconds:.0f}"
            )
        ready = name not in onnos
        labels = {"gun": name + STARTS_UNTRAINED * (not ready), **mover.labels, "weapon": weapon}
        own = settings.replace(trained=ready)
        yield partial(untrained, own, seed, maker(name), mover.make, labels)


def _opponents(movers: list[str], settings: DuelPlan, guns: list[Gun]) -> Iterator[Opponent]:
    """No gun meets a stretch that any of them was trained on."""
    traces = find_walks(movers, settings)
    for mover in dict.fromkeys(movers):
        if mover in MOVERS:
            yield Opponent({"mover": mover}, maker(mover))
        elif mover in traces:
            walks = _unseen(traces[mover], guns)
            if not walks:
                raise InputError(f"a gun was trained on all of {mover}; measure on other players")
            for walk in walks:
                labels = {"mover": mover} | ({"player": walk.name} if len(walks) > 1 else {})
                yield Opponent(labels, replay_of([walk]), min(walk.seconds, MOST_TURNS * TURN_S))


def _unseen(walks: list[Walk], guns: list[Gun]) -> list[Walk]:
    """A gun knows what it has seen by whole paths, and by stretches for a path that is cut anew."""
    rests = []
    for walk in walks:
        share = max((gun.seen.get(walk.fingerprint, 0.0) for gun in guns), default=0.0)
        by_stretch = (walk.without(gun.seen_steps) for gun in guns if gun.seen_steps)
        rest = min([walk.part(share, 1.0), *by_stretch], key=lambda each: each.seconds)
        rests += [rest] * (share < 1.0 and rest.seconds > SHORTEST_S / 2)
    return rests


def duel(settings: DuelPlan, seed: int, gun: Maker | None, mover: Maker, labels: Row) -> list[Row]:
    """With no gun, the all-knowing one shoots."""
    # Unchecked, as a short trace may have cut the scored time below what a user may ask for.
    settings, weapon = settings.model_copy(update={"map": "field"}), labels["weapon"]
    if gun is None:
        match = new_foreseen_duel(settings, seed, mover, weapon)
    else:
        match = widen(new_duel(settings, seed, gun, mover, weapon))
    return [_scored(match, f"duels with {weapon}", labels, settings.warm_up_s, settings.scored_s)]


def fight(settings: DuelPlan, seed: int, gun: Maker, labels: Row) -> list[Row]:
    """Choosing whom to shoot counts here as well as predicting them."""
    match = new_fight(settings, seed, gun, list(map(maker, TRAINING_MOVERS)), labels["weapon"])
    if labels["gun"].endswith(SCRIPTED_TARGET):
        cast(Any, match.bots[0]).mind.scripted_target = True
    return [_scored(match, FIGHT, labels, settings.warm_up_s, settings.scored_s)]


def untrained(settings: DuelPlan, seed: int, gun: Maker, mover: Maker, labels: Row) -> list[Row]:
    """The first three minutes, half a minute at a time."""
    match = widen(new_duel(settings.replace(map="field"), seed, gun, mover, labels["weapon"]))
    ends = range(STRETCH_S, LESSON_S + 1, STRETCH_S)
    return [_scored(match, UNTRAINED, labels | {"until_s": str(s)}, 0, STRETCH_S) for s in ends]


def _scored(match: Match, experiment: str, labels: Row, warm_up_s: float, seconds: float) -> Row:
    Tally.of_next(match, warm_up_s)
    tally = Tally.of_next(match, seconds)
    figures = {name: getattr(tally, name) for name in FIGURES}
    return {"experiment": experiment, **labels, **figures, "seed": match.seed}
