"""Drawn over the view in a match: health, weapons, score, kills and where harm came from."""

import math
from collections import deque

from pygame import FRect

from aimy.arena.fighter import FULL_HEALTH, Fighter
from aimy.arena.weapon import reload_left_s
from aimy.arena.world import Event, EventKind
from aimy.kernel.vec import between, get, yaw_of
from aimy.play.game import Game
from aimy.settings.clock import TICK_S, TICKS_A_SECOND
from aimy.ui.paint import BODY, LARGE, SMALL, Painter, split
from aimy.ui.palette import BACKGROUND, FIGHTERS, GREEN, MUTED, RED, SHOTS, TEXT, YELLOW
from aimy.ui.render.actors import kind_of
from aimy.ui.screen import FOOTER
from aimy.ui.widgets import Widgets

FEED_S, HARM_S = 4.0, 1.2


class Hud:
    def __init__(self, game: Game) -> None:
        self.game, self._killer = game, 0
        self.feed: deque[tuple[float, str, bool]] = deque(maxlen=5)
        self.harm: dict[int, tuple[float, float]] = {}
        """For each attacker: when it last hurt the player, and its bearing then."""

    @property
    def me(self) -> Fighter:
        return self.game.match.fighters[self.game.followed]

    @property
    def killer(self) -> int | None:
        """Its seat, while the player lies dead."""
        return self._killer if self.me.health <= 0 and not self.game.followed else None

    def note(self, event: Event) -> None:
        names, now = self.game.names, self.game.match.time_s
        actor, victim, me = int(event.actor), event.victim, self.game.followed
        if event.what == EventKind.HURT and victim == me != actor:
            attacker = get(self.game.match.fighters[actor].position)
            self.harm[actor] = now, yaw_of(between(get(self.me.position), attacker))
        elif event.what == EventKind.KILLED:
            weapon = self.game.weapons[event.weapon]
            line = f"{names[actor]}  ▸ {weapon} ▸  {names[victim] if actor != victim else 'self'}"
            self.feed.append((now, line, me in (actor, victim)))
            if victim == me:
                self.harm.clear()
                self._killer = actor

    def draw(self, paint: Painter, widgets: Widgets, yaw: float) -> None:
        now, area = self.game.match.time_s, paint.area
        for when, from_yaw in self.harm.values():
            if now - when < HARM_S:
                _draw_harm(paint, math.radians(from_yaw - yaw), 1 - (now - when) / HARM_S)
        self._banner(paint)
        y = 10.0
        for when, line, is_mine in self.feed:
            if now - when < FEED_S:
                colour = YELLOW if is_mine else TEXT
                y = paint.tag(line, (area.right - 10, y), BODY - 1, colour, "topright").bottom + 4
        minutes, seconds = divmod(math.ceil(self.game.seconds_left), 60)
        paint.tag(f"{minutes}:{seconds:02}", (area.centerx, 26), LARGE)
        if self.game.countdown_ticks:
            count = str(math.ceil(self.game.countdown_ticks / TICKS_A_SECOND))
            paint.tag(f" {count} ", (area.centerx, area.centery - 120), 72)
        standings = self.game.standings(by_side=True)
        widgets.still(paint, FRect(10, 10, 170, 28 + 19 * len(standings)), standings, self._scores)
        me, width = self.me, max(300, 20 + 78 * len(self.game.weapons))
        kit = me.health, me.weapon, me.hold.fired[me.weapon], reload_left_s(me.hold)
        if self.killer is None:
            widgets.still(paint, FRect(10, area.bottom - FOOTER - 94, width, 84), kit, self._kit)

    def _banner(self, paint: Painter) -> None:
        """Whose eyes these are, if not the player's own; or for how long the player is safe."""
        game, killer, x = self.game, self.killer, paint.area.centerx
        seat = game.followed if killer is None else killer
        if killer is None and not seat:
            if self.me.shield_ticks and not game.countdown_ticks:
                seconds = math.ceil(self.me.shield_ticks * TICK_S)
                paint.tag(f"Safe for {seconds} s, or until you fire", (x, 104), LARGE, GREEN)
            return
        name = game.names[seat]
        title = f"How {name} got you" if killer else f"Following {name}"
        paint.box(paint.area, FIGHTERS[game.sides[seat]], outline=5)
        paint.tag(title if seat else "Your own blast got you", (x, 112), LARGE + 7)
        if seat and game.progress:
            paint.tag(f"Its {game.progress.told(seat - 1)}", (x, 152))

    def _scores(self, paint: Painter, card: FRect) -> None:
        game, limit = self.game, self.game.settings.kills
        paint.glass(card)
        paint.text(
            f"First to {limit}" if limit else "Kills", card.move(10, 5).topleft, SMALL, MUTED
        )
        for place, (side, kills, _) in enumerate(game.standings(by_side=True)):
            y, colour = card.top + 32 + 19 * place, TEXT if side else YELLOW
            name = game.side_names[side] + (", yours" if game.settings.teams and not side else "")
            paint.box(FRect(card.left + 10, y - 5, 10, 10), FIGHTERS[side], radius=2)
            paint.text(name, (card.left + 27, y), BODY - 1, colour, "midleft")
            paint.text(str(kills), (card.right - 10, y), BODY - 1, colour, "midright", bold=True)

    def _kit(self, paint: Painter, card: FRect) -> None:
        paint.glass(card)
        top, bottom = split(card.inflate(-20, -18), (1, 1), down=True)
        health, names, hold = float(self.me.health), self.game.weapons, self.me.hold
        weapons = self.game.match.world.stage.weapons
        paint.text(f"{math.ceil(health)}", top.midleft, LARGE + 7, TEXT, "midleft", bold=True)
        bar = FRect(top.left + 62, top.centery - 6, top.width - 62, 12)
        if magazine := weapons[self.me.weapon].magazine:
            is_refilling = reload_left_s(hold) > 0 and hold.fired[self.me.weapon] == 0
            left = "–" if is_refilling else magazine - hold.fired[self.me.weapon]
            paint.text(f"{left} / {magazine}", top.midright, LARGE, TEXT, "midright")
            bar.width -= 88
        share = health / (FULL_HEALTH + self.me.traits.extra_health)
        paint.bar(bar, share, GREEN if health > 35 else RED)
        ready = 1 - reload_left_s(hold) / max(hold.reload_s, TICK_S)
        for number, slot in enumerate(split(bottom, [1] * len(names), gap=6)):
            is_held, label = number == self.me.weapon, f"{number + 1} {names[number][:8]}"
            colour = TEXT if is_held else MUTED
            paint.text(label, slot.midtop, BODY - 1, colour, "midtop", bold=is_held)
            bar = FRect(slot.left, slot.bottom - 6, slot.width, 5)
            paint.bar(bar, ready * is_held, SHOTS[kind_of(weapons[number])])


def _draw_harm(paint: Painter, leftward: float, freshness: float) -> None:
    """An arrowhead round the crosshair, pointing at the attacker. Straight up is ahead."""
    x, y = paint.area.center
    for colour, grown in ((BACKGROUND, 3.0), (RED, 0.0)):
        shape = ((0, 126 + 26 * freshness + grown), (0.26, 118), (0, 124 - grown), (-0.26, 118))
        tips = [(x - r * math.sin(leftward + a), y - r * math.cos(leftward + a)) for a, r in shape]
        paint.polygon(tips, colour)
