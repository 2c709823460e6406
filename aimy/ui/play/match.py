"""The match against bots."""

from functools import partial

import numpy as np
from pygame import FRect

from aimy.arena.world import Event
from aimy.bots.routes.mind import RoutesBot
from aimy.files.bots import save_bot
from aimy.match.flicks import Marks
from aimy.match.match import EventReader
from aimy.play.game import Game
from aimy.play.lobby import Lobby
from aimy.settings.clock import TICKS_A_SECOND, TICKS_A_TURN
from aimy.ui.chart import Chart, Scale
from aimy.ui.minimap import Minimap
from aimy.ui.paint import BODY, SMALL, Painter, take
from aimy.ui.palette import FIGHTERS, MUTED, YELLOW
from aimy.ui.panels import Panel
from aimy.ui.play.cards import draw_card, label_of
from aimy.ui.play.first_person import MARKS, FirstPerson, mark_cells
from aimy.ui.play.hud import Hud
from aimy.ui.play.tuning import Tuning
from aimy.ui.screen import FOOTER, Binding
from aimy.ui.widgets import Button

HELP_S, ROW, HABITS_HEIGHT = 4.0, 32, 150
LEARNERS = "The bots swing past their targets, for now. They learn to turn as they fight."


class MatchScreen(FirstPerson):
    def __init__(self, lobby: Lobby) -> None:
        lobby.draw_seed()
        self.game = game = Game(*lobby.resolve())
        super().__init__(lobby, game.match, game.player)
        self.hud, self.tuning = Hud(game), Tuning(game)
        self.viewport.viewpoint.colours[: len(game.sides)] = game.sides
        self.learning = Panel("The bots learn to turn", self.draw_learning)
        game.meter.advance(0)

    def own_bindings(self) -> list[Binding]:
        seat, last = self.game.followed, len(self.game.bots)
        following = "play again" if seat == last else "next bot" if seat else "follow a bot"
        return [
            self.bind(following, "enemy_view", self.game.follow_next),
            self.bind("tune the bots", "tune", self.toggle_tuning),
            *super().own_bindings(),
        ]

    def bindings(self) -> list[Binding]:
        if self.is_tuning and not self.pace.paused:
            keys = self.bind("", "tune", self.toggle_tuning).keys | {"esc": self.toggle_tuning}
            return [Binding("back to the fight", keys)]
        return super().bindings()

    def toggle_tuning(self) -> None:
        self.is_tuning = not self.is_tuning

    def restart(self) -> None:
        self.game.rematch()
        self.hud, self.events = Hud(self.game), EventReader(self.match)
        self.is_over = self.pace.paused = False

    def tick(self) -> None:
        left = self.game.countdown_ticks
        self.game.tick()
        if left == 1 or (left and left % TICKS_A_SECOND == 0):
            self.sounds.play("go" if left == 1 else "count", 0.5)
        if self.game.settings.record and not left:
            self.lobby.recorder.note(self.match, self.game.weapons)
        if self.match.world.tick % TICKS_A_TURN == 0:
            self.is_over = self.game.is_over

    def react(self, event: Event) -> None:
        self.sounds.hear(event, self.game.followed, self.viewport.viewpoint.yaw)
        self.hud.note(event)

    def close(self) -> None:
        self.lobby.change(**self.tuning.changes)
        super().close()

    def compose(self, paint: Painter) -> None:
        game, killer, view = self.game, None if self.is_over else self.hud.killer, self.viewport
        view.renderer.match = game.match if killer is None else game.killcam.past()
        view.viewpoint.seat = game.followed if killer is None else killer
        super().compose(paint)

    def draw_hud(self, paint: Painter) -> None:
        self.hud.draw(paint, self.widgets, self.viewport.viewpoint.yaw)
        x, y = paint.area.center
        if self.match.time_s < HELP_S and not (self.is_tuning or self.game.followed):
            paint.tag(self._help(), (x, y + 170))
            if self.game.progress:
                paint.tag(LEARNERS, (x, y + 134), BODY + 2, YELLOW)
        corner = FRect(paint.area.right - 310, paint.area.bottom - FOOTER - 150, 300, 140)
        if self.is_tuning:
            card = FRect(paint.area.right - 330, 0, 320, 440).move_to(bottom=corner.bottom)
            self.tuning.draw(paint, self.widgets, card)
            bot = self.game.bots[max(0, self.game.followed - 1)]
            save = partial(self.save, bot.name, partial(save_bot, bot=bot))
            place = FRect(card.right - 104, card.top + 8, 90, 22)
            self.widgets.row(paint, place, [Button("Save a bot", save)])
            corner.midleft = (10, corner.centery - 94)
        if self.game.progress:
            self.board.draw(paint, [self.learning], [corner], corner)

    def _help(self) -> str:
        keys_of = self.lobby.preferences.controls.keys_of
        move = " ".join(label_of(keys_of[way][:1]) for way in ("forward", "left", "back", "right"))
        others = (f"{label_of(keys_of[act][:2])}: {act}" for act in ("jump", "fire", "refill"))
        return "     ".join([f"{move}: move", *others, "numbers or wheel: weapon"])

    def draw_learning(self, paint: Painter, area: FRect) -> None:
        assert self.game.progress
        figures, words = np.array(self.game.progress.figures), self.game.progress.told()
        paint.paragraph(f"Their {words}", area, SMALL + 1, MUTED)
        times = Scale(0, max(120, len(figures)), 4, "{:.0f} s")
        chart = Chart(paint, area, times, Scale(0, 1.1 * figures[0].max() + 1, 4))
        for side, line in zip(self.game.sides[1:], figures.T, strict=True):
            chart.line(np.arange(len(line)), line, FIGHTERS[side])

    def draw_results(self, paint: Painter) -> None:
        game, standings = self.game, self.game.standings()
        (winner, *best), (_, *second), *_ = sides = game.standings(by_side=True)
        title = f"{game.side_names[winner]} wins" if winner else "You win"
        title = "A draw" if best == second else title
        if game.settings.teams:
            title += ", " + " to ".join(str(kills) for _, kills, _ in sides)
        acts = {"Rematch": self.restart, "Menu": self.leave, "Quit": self.quit}
        has_routes, height = isinstance(game.bots[0], RoutesBot), ROW * (1 + len(standings))
        size = 760, height + HABITS_HEIGHT * has_routes
        card = draw_card(paint, self.widgets, title, size, acts)
        table, rows = take(card, height, 8), [["", "kills", "deaths", *MARKS]]
        for seat, kills, deaths in standings:
            swatch = FRect(table.left, table.top + ROW * len(rows) + 10, 12, 12)
            paint.box(swatch, FIGHTERS[game.sides[seat]], radius=2)
            marks = mark_cells(Marks.of(game.meter, seat))
            rows.append([f"     {game.names[seat]}", str(kills), str(deaths), *marks])
        paint.table(rows, table, BODY + 1.5)
        if has_routes:
            self.widgets.still(paint, card, self.match.time_s, self.draw_habits)

    def draw_habits(self, paint: Painter, area: FRect) -> None:
        """Those that were caught by the bot which has seen most of the player."""
        seen = [bot.players_routes() for bot in self.game.bots if isinstance(bot, RoutesBot)]
        Minimap(self.match).draw_habits(paint, area, max(seen, key=lambda p: sum(map(len, p))))
