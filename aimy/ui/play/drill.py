"""The flick drill: the player, then Aimy without and with its correction, on the same targets.

A longer one makes the player's clone: a bot that is fitted to their flicks.
"""

from concurrent.futures import Future
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from aimy.bots.table import new_bot
from aimy.files.bots import save_bot
from aimy.files.output import check_writable, unused_path
from aimy.files.trace import write_trace
from aimy.fit.command import FEW, FEWEST, Fit
from aimy.fit.settings import ROUNDS, FitSettings
from aimy.kernel.rng import new_rng
from aimy.match.flicks import STANDING, STEP_S, FlickDrill, Marks
from aimy.play.lobby import Lobby
from aimy.play.player import Player, Recorder, new_human
from aimy.settings.aim import LessonSettings
from aimy.settings.base import InputError
from aimy.settings.match import BotSettings
from aimy.settings.skill import PRESETS
from aimy.ui.chart import Chart, Scale
from aimy.ui.paint import BODY, LARGE, SMALL, Painter, split, take
from aimy.ui.palette import BLUE, GREEN, MUTED, PINK, TEXT
from aimy.ui.play.cards import draw_card
from aimy.ui.play.first_person import MARKS, FirstPerson, mark_cells
from aimy.ui.play.match import MatchScreen
from aimy.ui.screen import Binding, in_background

COLOURS = (BLUE, PINK, GREEN)
WIDEST_FLICK = 38.0
"""Each target appears within the view of one who is looking at the last."""
REACTION_S = 0.2
"""The rivals' one limit, so that all which parts them is what one has learned."""
EACH_LINE = "Each line is a flick, as a share of the way to its target, until the hit."
TOO_FEW = f"A clone needs {FEWEST} flicks that end in a shot near the target. Try again."


class DrillScreen(FirstPerson):
    targets = 12

    def __init__(self, lobby: Lobby) -> None:
        lobby.draw_seed()
        settings = lobby.play
        self.drill = FlickDrill(new_human(), settings.seed, self.targets, WIDEST_FLICK)
        super().__init__(lobby, self.drill.match, Player(self.drill.match, settings))
        self.drills = {"You": self.drill}
        for name, correction in (("Aimy, uncorrected", 0), ("Aimy, trained", 1)):
            limits = {"trained": True, "notice_s": REACTION_S, "correction": correction}
            aimy = BotSettings.of(settings.part(LessonSettings), STANDING, limits)
            bot = new_bot("aimy", aimy, new_rng(settings.seed, 1))
            self.drills[name] = FlickDrill(bot, settings.seed, self.targets, WIDEST_FLICK)
            self.drills[name].finish()

    def restart(self) -> None:
        """With new targets, and the mouse feeling as it does now."""
        self.lobby.change(seed=(self.lobby.play.seed + 1) % 2**62)

        def make() -> DrillScreen:
            screen = type(self)(self.lobby)
            screen.player.feel(self.player.body)
            screen.player.is_corrected = self.player.is_corrected
            return screen

        self.next = make

    def tick(self) -> None:
        player = self.player
        player.forward, player.left, player.jump, player.weapon = 0.0, 0.0, False, 0
        player.command()
        self.drill.advance(1)
        if self.lobby.play.record:
            self.lobby.recorder.note(self.match)
        self.is_over = self.drill.is_over

    def draw_hud(self, paint: Painter) -> None:
        progress = f"Shoot each target as soon as you can:  {self.drill.shown} of {self.targets}"
        paint.tag(progress, (paint.area.centerx, 28), LARGE)

    def draw_results(self, paint: Painter) -> None:
        acts = {"Again": self.restart, "Menu": self.leave}
        card = draw_card(paint, self.widgets, "Flick drill", (800, 390), acts)
        table, rows = take(card, 130, 8), [["", "time to hit", *MARKS]]
        places = split(take(card, 230, 8), [1] * len(self.drills), gap=18)
        times, ways = Scale(0, 1.2, (0, 0.5, 1), "{:g} s"), Scale(-0.1, 1.6, (0, 1, 1.5), "{:.0%}")
        for (name, drill), place, colour in zip(self.drills.items(), places, COLOURS, strict=True):
            marks = mark_cells(Marks.of(drill.meter, 0))
            rows.append([name, f"{drill.time_to_hit_s:.2f} s", *marks])
            paint.text(name, take(place, 25).center, BODY, colour, "center", bold=True)
            chart = Chart(paint, place, times, ways)
            for trace in (each[: round(times.high / STEP_S) + 1] for each in drill.traces):
                chart.line([step * STEP_S for step in range(len(trace))], trace, colour, 1.2)
        paint.table(rows, table, BODY + 2)
        paint.paragraph(
            f"{EACH_LINE} Both Aimys react in {REACTION_S:g} s.", card, SMALL + 1, MUTED
        )


class CloneScreen(DrillScreen):
    targets = FEW

    def __init__(self, lobby: Lobby) -> None:
        check_writable(unused_path(Path("clone.json"), 1))
        super().__init__(lobby)
        self.flicks, self.rounds_done = Recorder(), 0
        self.fitting: Future[list[tuple[str, str]]] | None = None

    def tick(self) -> None:
        super().tick()
        self.flicks.note(self.match)
        if self.is_over:
            self.fitting = in_background(self._fit)

    def _fit(self) -> list[tuple[str, str]]:
        """The player's habits, or none if there were too few flicks."""
        with TemporaryDirectory() as folder:
            write_trace(trace := Path(folder, "drill.csv"), self.flicks.rows)
            try:
                fit = Fit(FitSettings.of(recording=[trace]), quietly=True)
            except InputError:
                return []
        for _ in fit.rounds:
            self.rounds_done += 1
        self.path = unused_path(Path("clone.json"), 1)
        save_bot(self.path, fit.bot)
        return list(fit.habits())

    @property
    def habits(self) -> list[tuple[str, str]] | None:
        """None while the fit is under way."""
        return self.fitting.result() if self.fitting and self.fitting.done() else None

    def fight(self) -> None:
        self.lobby.change(bot=str(self.path), bots=1, teams=None)
        self.lobby.set_skill(PRESETS["normal"])
        self.next = partial(MatchScreen, self.lobby)

    def bindings(self) -> list[Binding]:
        fight = [Binding("fight it", {"enter": self.fight})] if self.habits else []
        return fight + super().bindings()

    def draw_results(self, paint: Painter) -> None:
        habits = self.habits
        acts = {"Fight it": self.fight} if habits else {}
        acts |= ({} if habits is None else {"Again": self.restart}) | {"Menu": self.leave}
        card = draw_card(paint, self.widgets, "Your clone", (680, 270), acts)
        if habits:
            rows = [("", "your clone"), *((f"You {habit}.", figure) for habit, figure in habits)]
            paint.table(rows, take(card, 230, 22), LARGE)
            saved = f"It is saved in this folder as {self.path}, and is now in the menu."
            paint.paragraph(saved, card, BODY, MUTED)
        else:
            fitting = f"Fitting a bot to your flicks: {self.rounds_done / ROUNDS:.0%}"
            paint.text(fitting if habits is None else TOO_FEW, card.center, LARGE, TEXT, "center")
