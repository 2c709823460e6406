"""The lab as its user works it: settings that may change at any time, and a race that follows.

Every change starts the race again, so the settings alone say how to replay what is on show.
"""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any

from aimy.lab.own import own_table
from aimy.lab.race import Race, Racer
from aimy.lab.settings import MOST_POINTS, SHAPE_THE_WEIGHTS, LabSettings, Stage, listed
from aimy.lab.verdict import verdict_on
from aimy.settings.base import InputError, Values
from aimy.settings.nn import Problem, Trainer

WORK_A_FRAME = 60_000_000
"""It is counted, not timed, so that the same frame always shows the same epoch."""
MOST_STEPS_A_FRAME = 20
LONGEST_WAIT_S = 0.1
JUDGED_EVERY_FRAMES = 12
OF_THE_DATA = ("point", "feature", "output", "data", "target", "input", "ignore", "classes")


class Lab:
    """Trains on another thread, so that an epoch of a large table cannot freeze the window."""

    def __init__(self, settings: LabSettings) -> None:
        self.own = own_table(settings)
        self.settings, self.race = settings, Race(settings, self.own)
        self.place = 0
        self.verdicts = {racer.trainer: verdict_on(racer) for racer in self.race.racers}
        self._worker = ThreadPoolExecutor(1)
        self._job: Future[None] | None = None
        self._steps = self._unjudged = 0

    @property
    def racer(self) -> Racer:
        """The one whose network is on show."""
        racers = self.race.racers
        return racers[self.place % len(racers)]

    def change(self, **changes: Any) -> None:
        """Start again with other settings. A scene outlasts only added points and set weights."""
        given = dict(self.settings) | {"pause_at": None, "steps": 0, "stage": Stage.CHANGE}
        if not (changes.keys() <= {"point", "weights"} and all(changes.values())):
            given["scene"] = None
        if changes.keys() & {*SHAPE_THE_WEIGHTS, "seed"}:
            given["weights"] = None
        if "problem" in changes or "data" in changes:
            given = {name: value for name, value in given.items() if name not in OF_THE_DATA}
        self.settings = LabSettings.of(**given | changes)

    def replay_settings(self) -> Values:
        """The fewest settings that lead straight back to what is on show."""
        race = self.race
        now = race.settings.replace(pause_at=race.reached, steps=race.steps, stage=race.stage)
        usual = dict(LabSettings.staged(scene=race.settings.scene)) | {"scene": None}
        left_out = {*now.unused(), "log"}
        return {name: value for name, value in now if value != usual[name] and name not in left_out}

    def add_point(self, row: Sequence[float]) -> None:
        if len(self.settings.point) == MOST_POINTS:
            raise InputError(f"There is room for only {MOST_POINTS} added points.")
        self.change(point=(*self.settings.point, ",".join(f"{value:.5g}" for value in row)))

    def remove_point(self) -> None:
        self.change(point=self.settings.point[:-1])

    def set_weights(self, weights: Sequence[float]) -> None:
        self.change(weights=listed(weights))

    def step(self, count: int = 1) -> None:
        """Have the next update take a step, or its next stage, so many times."""
        self._steps = min(self._steps + count, MOST_STEPS_A_FRAME)

    def update(self, epochs: int) -> None:
        """Follow the settings, or else take the steps asked for, or else up to so many epochs."""
        if self._job is None:
            if self.settings is self.race.settings:
                self._job, self._steps = self._worker.submit(self._train, self._steps, epochs), 0
            else:
                self._job = self._worker.submit(self._restart, self.settings)
            wait([self._job], LONGEST_WAIT_S)
        if self._job.done():
            job, self._job = self._job, None
            job.result()

    def _restart(self, settings: LabSettings) -> None:
        try:
            race = Race(settings, self.own)
        except InputError:
            self.settings = self.race.settings
            raise
        self._judge(race)
        self.race = race

    def _train(self, steps: int, epochs: int) -> None:
        running = self.race.running
        epochs = min(epochs, max(1, WORK_A_FRAME // max(1, sum(each.work for each in running))))
        for _ in range(steps):
            self.race.next_stage()
        self.race.advance(0 if steps else epochs)
        if self._unjudged or (epochs and running):
            self._unjudged += 1
        if steps or self._unjudged > JUDGED_EVERY_FRAMES or running != self.race.running:
            self._judge(self.race)

    def _judge(self, race: Race) -> None:
        self.verdicts |= {racer.trainer: verdict_on(racer) for racer in race.racers}
        self._unjudged = 0


def compile_every_trainer() -> None:
    """Run each once, so that none is left to compile when it is picked."""
    for layers, problem in (("0", Problem.BLOBS), ("2", Problem.PINWHEEL)):
        race = Race(LabSettings(layers=layers, trainer=tuple(Trainer), problem=problem))
        race.advance(1)
    for rows in (1, 2):
        race.racers[0].net.predict(race.examples.taught.x[:rows])
