"""Settings of the benchmarks: those that every suite shares, and then each suite's own."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field

from aimy.bots.names import SCRIPTED_GUNS, TRAINING_MOVERS, Names, Onno, unused_without_traces
from aimy.fit.settings import RecordingSettings
from aimy.settings.aim import (
    FAULTY_BODIES,
    BodyKind,
    BodySettings,
    LessonSettings,
    Rule,
    TakesUsersRule,
    Wobble,
)
from aimy.settings.base import Choice, Seeded, Settings
from aimy.settings.match import IMMORTAL, BotSettings, DuelSettings
from aimy.settings.nn import Problem, Trainer
from aimy.settings.skill import Level, SkillSettings
from aimy.settings.trace import TraceSettings

Runs = Annotated[int, Field(ge=1, le=1_000_000)]
ALL_KNOWING = "all-knowing"
LONGEST_S = 3600
OTHER_DELAYS = (1, 3, 6)


class SuiteSettings(Seeded):
    """What decides a suite's figures. Run number i takes the seed `seed + i`."""

    runs: Runs = 100
    """Seeds to run."""
    sweep: tuple[str, ...] = ()
    """Run at each value of a setting, as in alpha=0.3,0.4,0.5. Repeat it for a grid."""

    @property
    def seeds(self) -> range:
        return range(self.seed, self.seed + self.runs)


class ReportSettings(Settings):
    """Where a suite runs and where its figures go. None of these changes a figure."""

    json_file: Annotated[Path | None, Field(alias="json")] = None
    """Write the results as JSON; - is standard output."""
    csv: Path | None = None
    """Write the results as CSV; - is standard output."""
    plot: Path | None = None
    """Draw the results to a PNG, SVG or PDF file."""
    per_seed: bool = False
    """Give a row for each seed in place of means and intervals."""
    resume: bool = False
    """Go on from where the same command was stopped."""
    threads: Annotated[int | None, Field(ge=1, le=1024)] = None
    """Threads to run on. The default is one for each core."""
    scheduler: str | None = None
    """Run on the Dask cluster whose scheduler is at this address, such as tcp://127.0.0.1:8786."""


class LearnSuiteSettings(TakesUsersRule, LessonSettings, SuiteSettings):
    """How well and how soon each rule learns to aim, and what each part of the lesson adds."""

    @property
    def rules(self) -> list[Rule]:
        """Those that the tables compare. A sweep of the rule takes them one at a time."""
        is_swept = any(re.match(r"[\s-]*rule\s*=", sweep) for sweep in self.sweep)
        return sorted({self.rule, *(() if is_swept else (Rule.DELTA, Rule.NLMS, Rule.RLS))})

    @property
    def own_rule(self) -> Rule:
        """That whose lesson is taken apart. A user's has no parts that Aimy could switch off."""
        return Rule.DELTA if self.rule.is_users else self.rule

    def unused(self) -> dict[str, str]:
        is_every_rules = self.rules == [self.rule] or self.rule.traits.has_rate
        return super().unused() if is_every_rules else self.unused_by_body()


class TrainersSuiteSettings(SuiteSettings):
    """Race the six trainers from the same starting weights, and show overfitting."""

    runs: Runs = 25
    """Seeds to run."""
    problem: tuple[Problem, ...] = ()
    """Run only this problem; repeat for more. The curve is the sweep of hidden sizes."""
    trainer: tuple[Trainer, ...] = ()
    """Race only this trainer; repeat for more."""
    epochs: Annotated[int | None, Field(ge=1, le=1_000_000)] = None
    """Most epochs, in place of each race's own limit. The genetic algorithm gets a tenth."""

    @property
    def problems(self) -> list[Problem]:
        classic = [each for each in Problem if Problem.SPIRALS <= each <= Problem.BALLISTIC_INVERSE]
        return sorted(set(self.problem)) or [Problem.XOR, *classic]

    @property
    def trainers(self) -> list[Trainer]:
        return sorted(set(self.trainer) or Trainer)


class Experiment(Choice):
    DUELS = 0
    FIGHT = 1
    UNTRAINED = 2


class DuelSuiteSettings(TraceSettings, DuelSettings, SuiteSettings):
    """Each gun against each mover with each weapon, against a crowd, and from untrained."""

    runs: Runs = 6
    """Seeds to run."""
    gun: Names = (*SCRIPTED_GUNS, *map(str, Onno), ALL_KNOWING)
    """A gun's name, a file saved or trained, or FILE.py:CLASS. Repeat it for several."""
    mover: Names = (*TRAINING_MOVERS, "player", "hopper", "dodger")
    """A mover's name, a trace, or a folder of traces. Repeat it for several."""
    weapon: Names = ("rocket", "plasma", "rail")
    """Repeat it for several."""
    experiment: tuple[Experiment, ...] = ()
    """duels, fight or untrained. By default all, or duels for other guns, movers or weapons."""
    warm_up_s: Annotated[float, Field(ge=0, le=LONGEST_S)] = 120.0
    """Seconds in which a gun may learn before scoring starts."""
    scored_s: Annotated[float, Field(ge=5, le=LONGEST_S)] = 120.0
    """Seconds that are scored. For a shorter trace, both times are cut down alike."""
    map: str = "courtyard"
    """The map of the fight. Duels are on open ground."""

    def is_chosen(self, *names: str) -> bool:
        """Whether any of these lists is other than the usual one."""
        return any(getattr(self, name) != type(self).model_fields[name].default for name in names)

    @property
    def experiments(self) -> set[Experiment]:
        usual = [Experiment.DUELS] if self.is_chosen("gun", "mover", "weapon") else Experiment
        return set(self.experiment or usual)

    def unused(self) -> dict[str, str]:
        learns = Experiment.UNTRAINED in self.experiments
        unused = self.replace(trained=self.trained and not learns).unused_by(*self.gun)
        unused |= IMMORTAL | unused_without_traces(*self.mover)
        if not set(map(str.lower, self.weapons)) & set(map(str.lower, self.weapon)):
            unused["weapons"] = "none of those that it changes is a --weapon"
        if Experiment.FIGHT not in self.experiments:
            unused["map"] = "duels are on open ground; add --experiment fight"
        if self.experiments == {Experiment.FIGHT}:
            unused["mover"] = f"the fight is against {', '.join(TRAINING_MOVERS)}"
        if self.experiments == {Experiment.UNTRAINED}:
            reason = "the untrained experiment follows each Onno, beside linear, for three minutes"
            others = ["gun"] if set(map(str.lower, self.gun)) - {"linear", *map(str, Onno)} else []
            unused |= dict.fromkeys(("warm_up_s", "scored_s", "trained", *others), reason)
        return unused


class SkillSuiteSettings(TraceSettings, DuelSettings, SuiteSettings):
    """Hit rate, damage, time to target and overshoot at eleven points of the skill dial."""

    runs: Runs = 20
    """Seeds to run."""
    bot: str = "aimy"
    """The shooter whose dial is measured."""
    weapon: Names = ("rail",)
    """Repeat it for several."""
    mover: Names = ("zigzag",)
    """A mover's name, a recording, or a folder of them. Repeat it for several."""

    def unused(self) -> dict[str, str]:
        unused = self.replace(trained=False).unused_by(self.bot)
        if {name.lower() for name in self.weapon} == {"rail"} and "rail" not in self.weapons:
            unused["lead"] = "the rail needs none; give another --weapon"
        if {name.lower() for name in self.mover} == {"zigzag"} and self.map == "field":
            unused["jump_speed"] = unused["gravity"] = "zigzag never leaves the ground"
        return unused | IMMORTAL | unused_without_traces(*self.mover)


class HumanSuiteSettings(RecordingSettings, LessonSettings, SkillSettings, SuiteSettings):
    """How often a judge tells a bot's aim from that of recorded people."""

    runs: Runs = 1
    """Seeds to run."""
    bot: str = "aimy"
    """aimy, or a saved or fitted Aimy's file."""
    skill: Level | None = 0.5
    """0 to 1, or novice, easy, normal, hard or expert. A saved bot keeps its own unless given."""
    rule: Rule = Rule.MPC
    """How the corrector learns. The default is that of an export."""
    baselines: bool = True
    """Also judge people against people, and a spring that is tuned to them."""

    def unused(self) -> dict[str, str]:
        unused = BotSettings.of(self.part(BotSettings)).unused_by(self.bot)
        return unused | {"notice_s": "a recording does not say when an enemy came into sight"}


class SpeedSuiteSettings(SuiteSettings):
    """Time every feature, small and large, one at a time on one core."""

    runs: Runs = 1
    """Times to repeat each measurement."""
    only: tuple[str, ...] = ()
    """Time only what has this in its name. Repeat it for more."""
    seconds: Annotated[float, Field(gt=0, le=600)] = 0.2
    """For how long to time each thing."""
    cold: bool = False
    """Also time the first run ever of each mode, with nothing compiled. It takes a minute."""


class Quirk(Choice):
    NONE = 0
    BACKLASH = 1
    JITTER = 2
    EIGHT_SPEEDS = 3
    LOPSIDED = 4
    LOST_PACKETS = 5
    HALF_RATE = 6
    LATE_CURVE = 7
    DRY_FRICTION = 8
    SHAKY = 9
    HARD_BRAKES = 10
    RAMP_UP = 11
    GEARED = 12
    BOUNCY = 13
    FOLLOWER = 14
    ZOOMING = 15
    AIR_DRAG = 16
    MEDIAN = 17
    ADAPTIVE_FILTER = 18
    SWAY = 19
    LEAST_SPEED = 20
    SLACK_CABLE = 21


KEPT_ASIDE = list(zip(list(Quirk)[1::3], FAULTY_BODIES[2:], strict=False))
"""Quirks in the bodies of games. The constants of the mpc rule were not tuned on these."""


class Case(NamedTuple):
    family: str
    name: str
    body: BodySettings
    quirk: Quirk


class BodiesSuiteSettings(TakesUsersRule, BodySettings, SuiteSettings):
    """How soon a flick settles, and how closely a runner is tracked, in each body."""

    runs: Runs = 10
    """Seeds to run."""
    body: BodyKind | None = None  # type: ignore[assignment]
    """One body. The default is all of them, and any figure that is given is added to each."""
    quirk: Quirk | None = None
    """One quirk that no rule's model has, added to --body or to the lecture's. With none, only the
    presets are run."""
    rule: Rule | None = None
    """Measure only this rule beside mpc. It may be your own, as FILE.py:CLASS."""

    @property
    def rules(self) -> list[Rule]:
        return list(Rule if self.rule is None else dict.fromkeys((self.rule, Rule.MPC)))

    def cases(self) -> Iterator[Case]:
        def body(kind: BodyKind) -> BodySettings:
            return BodySettings.of(self.part(BodySettings), body=kind)

        for kind in [] if self.quirk else FAULTY_BODIES if self.body is None else [self.body]:
            if kind == BodyKind.DELAYED and self.body is None and self.delay is None:
                for delay in sorted({*OTHER_DELAYS, body(kind).figures.delay}):
                    late = body(kind).replace(delay=delay)
                    yield Case("presets", f"{kind} {delay}", late, Quirk.NONE)
            else:
                yield Case("presets", str(kind), body(kind), Quirk.NONE)
        is_all = self.quirk is None and self.body is None
        for quirk in filter(None, list(Quirk) if is_all else [self.quirk]):
            yield Case("other kinds", str(quirk), body(self.body or BodyKind.LECTURE), quirk)
        for quirk, kind in KEPT_ASIDE if is_all else []:
            yield Case("kept aside", f"{kind} + {quirk}", body(kind), quirk)

    def unused(self) -> dict[str, str]:
        unused = self.unused_by_body() | {"pitch_alpha": "it measures one axis, with --alpha"}
        is_smooth = self.noise == 0 and self.wobble == Wobble.FIXED
        return unused | ({"wobble": "there is no friction; add --noise"} if is_smooth else {})
