"""What lasts from screen to screen: the match as it is set up, the controls and the recording."""

import random
import sys
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from platformdirs import user_config_path

from aimy.files.document import BOT_FORMAT, WEIGHTS_FORMAT, read_document, write_document
from aimy.files.output import unused_path
from aimy.play.keys import rebound
from aimy.play.settings import ControlSettings, PlaySettings
from aimy.settings.aim import BodyKind
from aimy.settings.base import InputError, Values
from aimy.settings.clock import TICKS_A_SECOND
from aimy.settings.skill import Limits

if TYPE_CHECKING:
    from aimy.bots.table import GunMaker
    from aimy.play.player import Recorder

UNCORRECTED = {"random_weights": False, "bootstrap": False}
HEAVY_ALPHA = 0.2
"""With the lecture's 0.4 a hand makes up for so much that a player hardly feels a bot improve."""
GRADUALLY = {"explore": 0, "rate": 1.0, "final_rate": 0.5, "decay_turns": 12_000}
"""The delta rule learns a lag from ordinary aiming, over a minute or two."""
SHAKY = {"explore": 50}
"""The ballistic body's small turns say nothing of its large ones, so it needs random ones."""
HEAD_BYTES = 60
"""A saved file names its format within so many."""
CONTROLS_FORMAT = "aimy-controls"


def _learning_as_it_plays(values: Values) -> Values:
    asked = PlaySettings.of(values)
    is_plain_lag = asked.body == BodyKind.LECTURE and asked.figures.is_lectures
    if not (is_plain_lag and asked.rule.traits.has_perceptron):
        return UNCORRECTED | SHAKY
    # Pitch moves too little to learn from, so it has yaw's lag and shares its perceptron.
    alpha = values.get("alpha", HEAVY_ALPHA)
    body = {"alpha": alpha, "pitch_alpha": alpha, "shared": "pitch_alpha" not in values}
    return UNCORRECTED | GRADUALLY | body


def saved_bots() -> list[Path]:
    """Those in the present folder, with the newest first."""
    found = {}
    for path in Path().glob("*.json"):
        with suppress(OSError):
            if path.is_file():
                with path.open(errors="replace") as file:
                    if {BOT_FORMAT, WEIGHTS_FORMAT} & set(file.read(HEAD_BYTES).split('"')):
                        found[path] = path.stat().st_mtime
    return sorted(found, key=found.__getitem__, reverse=True)


class Lobby:
    def __init__(self, **values: Any) -> None:
        self.values, self.play = values, PlaySettings.of(values)
        self.preferences = Preferences()
        self._record: Path | None = None
        self._is_seeded = "seed" in values

    def change(self, **changes: Any) -> None:
        self.values |= changes
        self.play = PlaySettings.of(self.values)

    def set_skill(self, level: float | str) -> None:
        """Turn the dial, and drop whatever overrode it."""
        self.change(skill=level, **dict.fromkeys(Limits.model_fields))

    def draw_seed(self) -> None:
        """For the next match or drill, unless one was given."""
        if not self._is_seeded:
            self.change(seed=random.randrange(10**6))
            print(f"aimy: this game has --seed {self.play.seed}", file=sys.stderr)

    def resolve(self) -> tuple[PlaySettings, "GunMaker"]:
        """The settings of the next match, and what makes its bots."""
        from aimy.files.lookup import find_gun  # The window need not wait for Numba.

        gun = find_gun(self.play.bot or "aimy")
        is_new_aimy = gun.kind == "aimy" and not gun.file
        untrained = _learning_as_it_plays(self.values) if not self.play.trained else {}
        usual = untrained if is_new_aimy else {"trained": True}
        return gun.resolve(PlaySettings, self.values, usual), gun.make

    @cached_property
    def recorder(self) -> "Recorder":
        from aimy.play.player import Recorder

        return Recorder()

    def write_record(self) -> None:
        """Every match and drill so far goes into one file. An older one is never overwritten."""
        from aimy.files.recording import SHORTEST_S
        from aimy.files.trace import write_trace

        if (path := self.play.record) and len(self.recorder.rows) > SHORTEST_S * TICKS_A_SECOND:
            self._record = self._record or (unused_path(path) if path.exists() else path)
            write_trace(self._record, self.recorder.rows)
            if self._record != path:
                print(f"aimy: {path} is kept; this recording is {self._record}", file=sys.stderr)
        elif path:
            print(f"aimy: {path} was not written: a trace needs 2 s of play", file=sys.stderr)


class Preferences:
    """The controls, kept between runs. A fault of their file is reported, and stops no game."""

    def __init__(self) -> None:
        self.path: Path = user_config_path("aimy") / "controls.json"
        self.controls = self._saved = ControlSettings()
        if self.path.exists():
            try:
                document = read_document(self.path, [CONTROLS_FORMAT])
                self.controls = self._saved = ControlSettings.of(**document["controls"])
            except (InputError, KeyError, TypeError) as error:
                print(f"aimy: ignoring the controls in {self.path}: {error}", file=sys.stderr)

    def change(self, **changes: Any) -> None:
        if "sensitivity" in changes:
            changes.setdefault("cm_per_360", None)
        if "keys" in changes:
            keys = ControlSettings.of(keys=changes["keys"]).keys
            changes["keys"] = rebound(self.controls.keys, keys)
        self.controls = ControlSettings.of(self.controls.model_dump() | changes)

    def save(self) -> None:
        if self.controls.model_dump() == self._saved.model_dump():
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_document(self.path, CONTROLS_FORMAT, {"controls": self.controls.model_dump()})
        except (InputError, OSError) as error:
            print(f"aimy: the controls were not saved: {error}", file=sys.stderr)
        self._saved = self.controls
