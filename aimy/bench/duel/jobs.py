"""Which matches `aimy bench duel` plays. Every name and file is looked up before the first."""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import product

from aimy.arena.stage import armoury, weapon_number
from aimy.bench.duel.experiments import SCRIPTED_TARGET, duel, fight, untrained
from aimy.bench.suite import Job
from aimy.bots.table import MOVERS, SHOOTERS, Maker, maker
from aimy.files.lookup import find_bot, find_mover
from aimy.kernel.rng import new_rng
from aimy.match.match import Match
from aimy.settings.base import InputError
from aimy.settings.duel import ALL_KNOWING, TRAINING_MOVERS, DuelSuiteSettings, Experiment, Onno

CROWD = "all four"
STARTS_UNTRAINED = ", untrained"
GUNS = (*SHOOTERS, ALL_KNOWING)

Guns = dict[str, Maker | None]
Movers = dict[str, Maker]


def jobs(settings: DuelSuiteSettings) -> list[Job]:
    Match(settings, settings.seed)
    weapons = [list(armoury(settings))[weapon_number(settings, name)] for name in settings.weapon]
    guns = {
        name: None if name == ALL_KNOWING else find_bot(name, GUNS)
        for name in _spelt(settings.gun, GUNS)
    }
    movers = {name: find_mover(name, settings) for name in _spelt(settings.mover, MOVERS)}
    picked = {"gun", "mover", "weapon"} & settings.model_fields_set
    experiments = settings.experiment or ([Experiment.DUELS] if picked else list(Experiment))
    if "map" in settings.model_fields_set and Experiment.FIGHT not in experiments:
        raise InputError("map: duels are on open ground; add --experiment fight to use a map")
    planned: list[Job] = []
    for seed, weapon in product(settings.seeds, dict.fromkeys(weapons)):
        if Experiment.DUELS in experiments:
            planned += _duels(settings, seed, weapon, guns, movers)
        if Experiment.FIGHT in experiments and (picked or weapon == weapons[0]):
            planned += _fights(settings, seed, weapon, guns)
        if Experiment.UNTRAINED in experiments and weapon == weapons[0]:
            planned += _lessons(settings, seed, weapon, guns, movers)
    if not planned:
        raise InputError(
            "nothing to measure: the all-knowing gun needs a duel whose path no shot can change, "
            "and only onno and onno-split start untrained"
        )
    return planned


def _spelt(typed: tuple[str, ...], names: Collection[str]) -> list[str]:
    return [name.lower() if name.lower() in names else name for name in typed]


def _duels(
    settings: DuelSuiteSettings, seed: int, weapon: str, guns: Guns, movers: Movers
) -> Iterator[Job]:
    splashes = armoury(settings)[weapon].splash > 0.0
    for name, mover in movers.items():
        dodges = splashes and name in MOVERS and mover(settings, new_rng(0)).traits.sees_missiles
        for gun in guns:
            if gun != ALL_KNOWING or not (settings.roam or dodges):
                labels = {"gun": gun, "mover": name, "weapon": weapon}
                yield partial(duel, settings, seed, guns[gun], mover, labels)


def _fights(settings: DuelSuiteSettings, seed: int, weapon: str, guns: Guns) -> Iterator[Job]:
    for name, gun in guns.items():
        for variant in ("", SCRIPTED_TARGET) if name == str(Onno.ONNO_SPLIT) else ("",):
            if gun is not None:
                labels = {"gun": name + variant, "mover": CROWD, "weapon": weapon}
                yield partial(fight, settings, seed, gun, labels)


def _lessons(
    settings: DuelSuiteSettings, seed: int, weapon: str, guns: Guns, movers: Movers
) -> Iterator[Job]:
    """Each Onno with nothing learned, not even its corrector, beside a linear gun that is ready."""
    onnos = [name for name in guns if name in map(str, Onno)]
    opponents = movers if "mover" in settings.model_fields_set else TRAINING_MOVERS
    for mover, name in product(opponents, ["linear", *onnos] if onnos else []):
        ready = name not in onnos
        labels = {
            "gun": name + ("" if ready else STARTS_UNTRAINED),
            "mover": mover,
            "weapon": weapon,
        }
        yield partial(
            untrained, settings.but(trained=ready), seed, maker(name), movers[mover], labels
        )
