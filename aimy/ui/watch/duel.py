"""The screen on which an Onno fights, with panels of its networks, predictions and damage."""

from functools import partial
from itertools import takewhile
from typing import Any, cast

import numpy as np
from pygame import FRect

from aimy.aim.pipeline.sighting import HEIGHT, RADIUS
from aimy.arena.stage import armoury
from aimy.bots.names import MOVERS, SHOOTERS
from aimy.bots.onno.network import Network, activations, weight_matrices
from aimy.bots.routes.mind import RoutesBot
from aimy.kernel.vec import get
from aimy.match.turn_log import TurnLog
from aimy.ui.chart import Chart, Scale, draw_network, legend
from aimy.ui.paint import DIAMOND, SMALL, Painter, Spot, grid, split
from aimy.ui.palette import BLUE, DEEP_BLUE, FAINT, GRID, MUTED, PANEL, PINK, RGB, TEXT, YELLOW, mix
from aimy.ui.panels import TITLE_Y, Panel
from aimy.ui.screen import Binding
from aimy.ui.watch.spectator import Spectator
from aimy.ui.widgets import after
from aimy.watch.comparison import Comparison

CROWD = ("zigzag", "circler", "runner")
PATHS_DRAWN = 8
SPLIT_CAPTION = (
    "Pink outlines: where the enemy may be when a shot lands. Pink lines: where it went from here "
    "before, as on the map. Diamonds: shots that could be taken; yellower is more damage."
)
WHOLE_CAPTION = "One network turns the view and pulls the trigger. "
GUN_CAPTION = "The pink ring is where it is about to aim."
MAP_REACH, MOST_BARS = 10.5, 5
JOBS = {"predictor": "From past motion to futures", "network": "From senses to turn and trigger"}
SOURCES = "straight on", "routes", "its model"


class DuelScreen(Spectator):
    field_of_view = 62.0

    def start(self) -> TurnLog:
        self.fight = Comparison(self.setup)
        self.fight.advance(1)
        bot = self.fight.bot
        self.lower = [Panel("Damage per shot", self._damage)]
        self.side = [Panel("Predicted, and what happened", self._outcome)]
        for job, network in bot.networks().items():
            self.side.append(Panel("Network", partial(_network, network), JOBS[job]))
        self.caption = WHOLE_CAPTION * bool(bot.networks()) + GUN_CAPTION
        if isinstance(bot, RoutesBot):
            self.caption = SPLIT_CAPTION
            self.lower.append(Panel("Candidate shots", self._shots))
            self.side.append(Panel("What it trusts", partial(_trust, bot)))
        self._next_weapon = after(self.settings.weapon.lower(), armoury(self.settings))
        return self.fight.log

    def own_bindings(self) -> list[Binding]:
        now, restart_with = self.settings, partial(partial, self.restart)
        other = "untrained" if now.trained else "trained"
        training = Binding(other, {"t": restart_with(trained=not now.trained)})
        return [
            *([] if self.setup.gun.file else [training]),
            Binding("enemy", {"m": restart_with(mover=(after(now.mover[0].lower(), MOVERS),))}),
            Binding("crowd", {"c": restart_with(mover=CROWD[:1] if now.mover[1:] else CROWD)}),
            Binding("weapon", {"w": restart_with(weapon=self._next_weapon)}),
            Binding("rival", {"g": restart_with(rival=after(now.rival.lower(), SHOOTERS))}),
        ]

    def update(self, seconds: float) -> None:
        self.fight.advance(self.pace.ticks(seconds))

    def compose(self, paint: Painter) -> None:
        enemies = ", ".join(bot.name for bot in self.match.bots[1:])
        training = "trained" if self.settings.trained else "from untrained"
        status = self.status(training, self.settings.weapon, f"against {enemies}")
        whole, tall = self.draw_frame(paint, self.log.bot.title, status), self.is_portrait
        lower, side = self.lower, self.side
        left, right = split(whole, (2.6 if tall else 2.1, 1), down=tall)
        view, under = split(left, (2.6, 1), down=True)
        places = [view, *split(under, (1.5, 1)[: len(lower)])]
        places += split(right, (1.6, 1.2, 1.08)[: len(side)], down=not tall)
        self.board.draw(paint, [self.view, *lower, *side], places, whole)

    def draw_marks(self, paint: Painter) -> None:
        fight, routes, locate = self.fight, self.minimap.routes, self.viewport.locate
        if (target := fight.bot.shooter.target) >= 0 and fight.waiting:
            paths = routes.likely_paths(target, self.match.world.placement) if routes else []
            for points, nearness in reversed(paths[:PATHS_DRAWN]):
                spots = cast(list[Spot], list(takewhile(bool, locate(points))))
                paint.curve(spots, PINK, 1 + min(nearness, 2.0))
            latest = fight.waiting[-1]
            for place, weight in zip(latest.places, latest.weights, strict=True):
                feet, head = locate([place, np.add(place, (0, 0, HEIGHT))])
                if weight > 0.04 and feet and head and routes:
                    tall = min(abs(feet[1] - head[1]), paint.area.height)
                    outline = FRect(0, 0, tall * 2 * RADIUS / HEIGHT, tall).move_to(midbottom=feet)
                    paint.box(outline, PINK, radius=tall / 5, outline=1 + 3.5 * weight)
                elif feet and not routes:
                    paint.disc(feet, 11, PINK, outline=4)
        for shot in fight.bot.candidates():
            if spot := locate(shot.point)[0]:
                for size, colour in ((8, PANEL), (6, _score_colour(shot.score))):
                    paint.polygon((spot + size * DIAMOND).tolist(), colour)
                if shot.is_chosen:
                    paint.tag(f"expects {shot.score:.0%}", (spot[0], spot[1] + 34), SMALL)

    def _damage(self, paint: Painter, area: FRect) -> None:
        (times, damage), match = self.fight.damage_per_shot(), self.fight.match
        span = Scale(times[0] if len(times) > 100 else 0.0, max(60.0, match.time_s), 4, "{:,.0f} s")
        most = float(match.world.stage.weapons[match.fighters[0].weapon].damage)
        chart, key = Chart(paint, area, span, Scale(0, most, (0, most / 2, most))), []
        for each, line, colour in zip(self.fight.matches, damage.T, (BLUE, MUTED), strict=True):
            chart.line(times, line, colour)
            key.append((each.bots[0].title + (f" {line[-1]:.0f}" if len(line) else ""), colour))
        legend(paint, area.right, TITLE_Y, key)

    def _shots(self, paint: Painter, area: FRect) -> None:
        shots = sorted(self.fight.bot.candidates(), key=lambda shot: -shot.score)
        legend(paint, area.right, TITLE_Y, [("expected damage", FAINT)])
        paint.text("No enemy is in sight." * (not shots), area.center, SMALL + 1, MUTED, "center")
        bots = self.fight.match.bots
        whom = [f"{bot.name[:7]}: " * (len(bots) > 2) for bot in bots]
        _bars(paint, area, [(whom[s.seat] + s.mark, s.score, s.is_chosen) for s in shots])

    def _outcome(self, paint: Painter, area: FRect) -> None:
        """From above, the shooter below: a prediction made a shot's flight ago, and the truth."""
        if (judged := self.fight.judged) is None:
            return
        names = [("predicted", PINK), ("enemy then", FAINT), ("enemy now", YELLOW)]
        legend(paint, area.right, area.bottom - 6, names)
        paint.text("↓ shooter", (area.left, area.bottom - 6), SMALL, MUTED, "midleft")
        paint = paint.within(FRect(area.topleft, (area.width, area.height - 18)))
        x, y, _ = judged.seen_at - get(self.fight.match.fighters[0].position)
        scale = min(paint.area.width / 2, 0.7 * paint.area.height) / MAP_REACH
        to_panel = np.array([[y, -x], [-x, -y], [0, 0]]) * scale / (np.hypot(x, y) + 1e-9)
        places, path = (
            paint.area.center + (points - judged.seen_at) @ to_panel
            for points in (judged.places, np.array(self.fight.path))
        )
        for index in np.argsort(judged.weights):
            if (weight := judged.weights[index]) > 0.02:
                radius = scale * min(MAP_REACH, max(0.6, 1.5 * judged.spreads[index]))
                paint.disc(places[index], radius, mix(PANEL, PINK, 0.15 + 0.85 * weight**0.7))
        for metres in (5, 10):
            paint.disc(paint.area.center, scale * metres, GRID, outline=1)
            rim = paint.area.centerx + scale * metres - 4, paint.area.centery + 14
            paint.text(f"{metres} m", rim, SMALL, FAINT, "topright")
        paint.curve(path, mix(PANEL, YELLOW, 0.6), 1.4)
        paint.disc(paint.area.center, 5, FAINT)
        paint.disc(path[-1], 5.5, YELLOW)


def _network(network: Network, paint: Painter, area: FRect) -> None:
    signals = activations(network)
    pairs = zip(weight_matrices(network), signals, strict=False)
    layers = [weights[:, -1 - len(before) : -1] for weights, before in pairs]
    legend(paint, area.right, TITLE_Y, [("–".join(str(len(each)) for each in signals), MUTED)])
    draw_network(paint, area.inflate(-16, 0), layers, signals)


def _trust(bot: RoutesBot[Any], paint: Painter, area: FRect) -> None:
    """How the weight of the present futures is shared among their sources."""
    legend(paint, area.right, TITLE_Y, [(f"{bot.minutes_of_routes():.1f} min of routes", FAINT)])
    if bot.shooter.target >= 0:
        shares = zip(SOURCES, bot.sources(bot.shooter.target), strict=True)
        _bars(paint, area, [(name, share, True) for name, share in shares])


def _bars(paint: Painter, area: FRect, bars: list[tuple[str, float, bool]]) -> None:
    """Each is a name, a share, and whether it stands out."""
    indent = max((paint.measure(name, SMALL + 1)[0] for name, _, _ in bars), default=0) + 10
    for (name, share, is_bright), row in zip(bars, grid(area, MOST_BARS, 1, gap=2), strict=False):
        paint.text(name, row.midleft, SMALL + 1, TEXT if is_bright else MUTED, "midleft")
        bar = FRect(row.left + indent, row.centery - 5, max(row.width - indent - 40, 0), 10)
        paint.bar(bar, float(share), _score_colour(share))
        paint.text(f"{share:.0%}", row.midright, SMALL + 1, TEXT, "midright")


def _score_colour(score: float) -> RGB:
    return mix(DEEP_BLUE, YELLOW, min(1.0, max(0.0, float(score))))
