"""`aimy bench speed`: each case sets itself up, then gives some work and its count of units."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from aimy import Aim, Corrector, TurningModel
from aimy.aim.corrector.practice import new_practice, practise
from aimy.bench.figures import Figure, draw_bars
from aimy.bench.settings import SpeedSuiteSettings
from aimy.bench.stats import summarise
from aimy.bench.suite import Job, Suite
from aimy.bots.names import SHOOTERS
from aimy.bots.table import maker, new_bot
from aimy.files.api import load, save
from aimy.files.table import read_table
from aimy.files.tables import Row
from aimy.files.trace import read_recordings, write_trace
from aimy.kernel.records import clone
from aimy.kernel.rng import new_rng
from aimy.lab.settings import LabSettings
from aimy.match.duel import new_duel
from aimy.match.match import Match
from aimy.nn import MLP, train
from aimy.play.lobby import Lobby
from aimy.settings.aim import LessonSettings, Rule
from aimy.settings.base import InputError
from aimy.settings.match import DuelSettings, MatchSettings
from aimy.settings.nn import Decay, Trainer
from aimy.settings.trace import TraceSettings
from aimy.ui.menu import Menu
from aimy.ui.modes import lab_screen, watch_screen
from aimy.ui.play.match import MatchScreen
from aimy.ui.render.renderer import Renderer
from aimy.ui.screen import Screen
from aimy.ui.window import frame_maker
from aimy.watch.setup import Setup

TICKS = 3000
SIZES = {"720p": (1280, 720), "1080p": (1920, 1080)}
NEVER_FREEZING = MatchSettings(trained=False, decay=Decay.NONE)
NETWORKS = {"small": ([2, 8, 1], 200), "large": ([16, 32, 2], 20_000)}
"""Their sizes, and the rows that they are given."""
STARTS = "starts"

Work = tuple[Callable[[], object], int]
Case = tuple[str, str, Callable[[int], Work]]
"""A name, a unit, and its set-up, which is given the seed."""


def cases(cold: bool, folder: Path) -> Iterator[Case]:
    for rule in Rule:
        yield f"corrector-{rule}", "turns from Python", partial(_corrector, rule)
    yield "learning-turns", "turns of both axes", _lesson
    for size, (shape, rows) in NETWORKS.items():
        for trainer in Trainer:
            yield f"train-{trainer}-{size}", "rows", partial(_training, trainer, shape, rows)
        yield f"predict-{size}", "rows", partial(_predicting, shape, rows)
        yield f"predict-one-{size}", "calls", partial(_predicting, shape, 1)
    yield "duel-agent-steps", "agent-steps", partial(_fight, ["aimy"] * 2, False)
    yield "onno-duel-agent-steps", "agent-steps", partial(_fight, ["onno-split", "aimy"], False)
    yield "melee-agent-steps", "agent-steps", partial(_fight, ["aimy"] * 8, False)
    yield "tactics-agent-steps", "agent-steps", partial(_fight, ["aimy"] * 8, True)
    for name in SHOOTERS:
        yield f"bot-{name}", "agent-steps", partial(_against_zigzag, name)
    yield "bot-python", "agent-steps", partial(_against_zigzag, _HeadOn)
    yield "aim-normal", "frames from Python", partial(_standalone, "lecture")
    yield "aim-gamepad", "frames from Python", partial(_standalone, "gamepad")
    for size in SIZES:
        yield f"view-{size}", "frames", partial(first_person_view, size)
        yield f"frame-{size}", "frames", partial(_frames, _lesson_screen, size)
        yield f"frame-play-{size}", "frames", partial(_frames, partial(_game, "aimy"), size)
    for name, screen in OTHER_SCREENS.items():
        yield f"frame-{name}-720p", "frames", partial(_frames, screen, "720p")
    for name in ("aimy", "onno-split"):
        yield f"save-and-load-{name}", "bots", partial(_saving, name, folder / "bot.json")
    for size, rows in (("small", 1000), ("large", 50_000)):
        for kind in ("trace", "table"):
            yield f"{kind}-{size}", "rows", partial(_reading, kind, rows, folder / "walk.csv")
    if find_spec("gymnasium"):
        yield "gym-single", "steps", _single_gym
        yield "gym-vector", "steps", _vector_gym
    yield "start-help", STARTS, partial(_start, "--help", False)
    yield "start-watch", STARTS, partial(_start, "watch --frames 1", False)
    for name in ("watch", "play", "lab", "onno") if cold else ():
        words = "watch --bot onno-split" if name == "onno" else name
        yield f"first-{name}", STARTS, partial(_start, f"{words} --frames 1", True)


def _corrector(rule: Rule, seed: int) -> Work:
    corrector, body = Corrector(rule, decay="none", rate=0.1), TurningModel()
    desires = np.random.default_rng(seed).uniform(-45, 45, 1000).tolist()

    def work() -> None:
        for desired in desires:
            corrector.observe(body.turn(corrector.request(desired)))

    return work, len(desires)


def _lesson(seed: int) -> Work:
    """The longest lesson that can be set, from random weights until just before they freeze."""
    turns = 100_000
    fresh = new_practice(LessonSettings(decay_turns=turns), seed)
    return lambda: practise(clone(fresh), turns), turns


def _training(trainer: Trainer, shape: list[int], rows: int, seed: int) -> Work:
    x = np.random.default_rng(seed).normal(size=(rows, shape[0]))
    epochs = (1 if trainer == Trainer.GENETIC else 10) * (50 if rows < 1000 else 1)
    fit = partial(train, x=x, y=np.sin(x[:, : shape[-1]]), epochs=epochs, validation=0)
    return lambda: fit(MLP(shape, seed=seed), trainer=trainer), rows * epochs


def _predicting(shape: list[int], rows: int, seed: int) -> Work:
    x = np.random.default_rng(seed).normal(size=(rows, shape[0])).squeeze()
    return partial(MLP(shape, seed=seed).predict, x), rows


def _melee(names: list[str], tactics: bool, seed: int) -> Match:
    """Nobody can die, so no step is an idle one."""
    match = Match(NEVER_FREEZING, seed)
    for seat, name in enumerate(names):
        settings = NEVER_FREEZING if name == "aimy" else MatchSettings()
        bot = new_bot(name, settings.replace(tactics=tactics), match.next_rng())
        match.join(bot, weapon=(2 + seat) % 3).traits.immortal = True
    return match


def _fight(names: list[str], tactics: bool, seed: int) -> Work:
    return partial(_melee(names, tactics, seed).advance, TICKS), TICKS * len(names)


class _HeadOn:
    """A user's own bot that does next to nothing, so that what is timed is Aimy's part."""

    def predict(self, enemy: Any, _: float) -> Any:
        return enemy.position


def _standalone(body: str, seed: int) -> Work:
    """At 60 frames a second, on a target that circles it."""
    aim, angles = Aim(number=seed, body=body), np.linspace(0, 2 * np.pi, 900, endpoint=False)
    ways = np.column_stack([np.cos(angles), np.sin(angles), 0 * angles])
    sightings = list(zip((20 * ways).tolist(), np.cross((0, 0, 8.4), ways).tolist(), strict=True))

    def work() -> None:
        for offset, velocity in sightings:
            aim.update(1 / 60, offset, velocity)

    return work, len(sightings)


def _against_zigzag(gun: str | type, seed: int) -> Work:
    match = new_duel(DuelSettings(), seed, partial(new_bot, gun), maker("zigzag"), "rocket")
    match.advance(2 * TICKS)
    return partial(match.advance, TICKS), 2 * TICKS


def first_person_view(size: str, seed: int) -> Work:
    match = _melee(["aimy"] * 8, False, seed)
    renderer = Renderer(match)

    def work() -> None:
        match.advance(4)
        renderer.render(*SIZES[size])

    return work, 1


def _lesson_screen(seed: int) -> Screen:
    """Well into the lesson, so that the charts have lines to draw."""
    screen = watch_screen(Setup.of(seed=seed))
    screen.update(30)
    return screen


def _game(bot: str, seed: int) -> Screen:
    return MatchScreen(Lobby(seed=seed, bot=bot, bots=7, countdown_s=0, minutes=10**4))


OTHER_SCREENS: dict[str, Callable[[int], Screen]] = {
    "play-onno": partial(_game, "onno-split"),
    "onno": lambda seed: watch_screen(Setup.of(seed=seed, bot="onno-split")),
    "lab": lambda seed: lab_screen(LabSettings.staged(seed=seed, scene="spirals")),
    "menu": lambda _: Menu(Lobby()),
}


def _frames(screen: Callable[[int], Screen], size: str, seed: int) -> Work:
    return frame_maker(screen(seed), SIZES[size]), 1


def _saving(name: str, path: Path, seed: int) -> Work:
    bot = new_bot(name, MatchSettings(), new_rng(seed))

    def work() -> None:
        save(bot, path)
        load(path)

    return work, 1


def _reading(kind: str, rows: int, path: Path, seed: int) -> Work:
    walk = np.random.default_rng(seed).normal(0, 0.2, (rows, 2)).cumsum(axis=0).tolist()
    write_trace(path, ((row / 20, x, y, 0.0) for row, (x, y) in enumerate(walk)))
    as_trace = partial(read_recordings, [path], TraceSettings())
    return as_trace if kind == "trace" else partial(read_table, path), rows


def _single_gym(seed: int) -> Work:
    import gymnasium

    env = gymnasium.make("aimy.gym:Aimy-v0")
    env.reset(seed=seed)
    actions = [env.action_space.sample() for _ in range(1000)]

    def work() -> None:
        for action in actions:
            if any(env.step(action)[2:4]):
                env.reset()

    return work, len(actions)


def _vector_gym(seed: int) -> Work:
    import gymnasium

    envs = gymnasium.make_vec("aimy.gym:Aimy-v0", 1024)
    envs.reset(seed=seed)
    return partial(envs.step, envs.action_space.sample()), envs.num_envs


def _start(words: str, cold: bool, _: int) -> Work:
    def work() -> None:
        with TemporaryDirectory() as cache:
            changes = {"SDL_VIDEODRIVER": "dummy"} | ({"NUMBA_CACHE_DIR": cache} if cold else {})
            command = [sys.executable, "-m", "aimy", *words.split()]
            subprocess.run(command, env=os.environ | changes, capture_output=True, check=True)

    return work, 1


def measure(name: str, seconds: float, seed: int) -> list[Row]:
    """Repeat a case's work for so long by the clock on the wall, after once to warm it up."""
    with TemporaryDirectory() as folder:
        unit, set_up = next(case[1:] for case in cases(True, Path(folder)) if case[0] == name)
        work, units = set_up(seed)
        if unit != STARTS:
            work()
        times = [time.perf_counter()]
        while times[-1] - times[0] < seconds:
            work()
            times.append(time.perf_counter())
    row = {"name": name, "unit": unit, "seed": seed}
    row["per_second"] = units * (len(times) - 1) / (times[-1] - times[0])
    if units == 1:
        row["longest_ms"] = 1000 * max(map(float.__sub__, times[1:], times))
    return [row]


def jobs(settings: SpeedSuiteSettings) -> Iterator[Job]:
    names = [name for name, *_ in cases(settings.cold, Path())]
    for part in settings.only:
        if not any(part in name for name in names):
            raise InputError(f"only: nothing is named like {part!r}; try duel, frame or train")
    for name in names:
        if not settings.only or any(part in name for part in settings.only):
            yield from (partial(measure, name, settings.seconds, seed) for seed in settings.seeds)


def plot(figure: Figure, _: SpeedSuiteSettings, rows: list[Row]) -> None:
    figure.set_figheight(1.5 + 0.24 * len(rows))
    chart = figure.add_subplot(title="Speed on one core", xlabel="in a second")
    draw_bars(chart, rows, "per_second", "name", "unit", log=True)


SUITE = Suite("speed", SpeedSuiteSettings.of, jobs, summarise, plot, is_timed=True)
