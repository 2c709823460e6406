"""Drawing in points. A screen is laid out for 1280×720 points, and scaled to fill its window."""

import math
from collections.abc import Sequence
from functools import lru_cache
from importlib.metadata import distribution
from itertools import accumulate, pairwise

import numpy as np
import pygame
from numpy.typing import ArrayLike
from pygame import FRect, Surface

from aimy.ui.palette import BACKGROUND, GRID, MUTED, RGB, TEXT

Spot = tuple[float, float]
Rows = Sequence[Sequence[str]]
SMALL, BODY, LARGE = 11.5, 13.5, 17.0
COLUMN_GAP = 8
DIAMOND = np.array([(1, 0), (0, 1), (-1, 0), (0, -1), (1, 0)])


@lru_cache(maxsize=64)
def font(pixels: int, bold: bool) -> pygame.Font:
    """DejaVu Sans, which matplotlib ships. pygame's own font has no Greek and no arrows."""
    file = f"matplotlib/mpl-data/fonts/ttf/DejaVuSans{'-Bold' * bold}.ttf"
    return pygame.Font(str(distribution("matplotlib").locate_file(file)), pixels)


@lru_cache(maxsize=512)
def _lettering(text: str, pixels: int, bold: bool, colour: RGB, wrap: int) -> Surface:
    return font(pixels, bold).render(text, True, colour, wraplength=wrap)


@lru_cache(maxsize=32)
def _glass(size: tuple[int, int], alpha: int, radius: int) -> Surface:
    pane = Surface(size, pygame.SRCALPHA)
    pygame.draw.rect(pane, (*BACKGROUND, alpha), pane.get_rect(), border_radius=radius)
    return pane


@lru_cache(maxsize=64)
def _dot(radius: float, colour: RGB, rim: RGB) -> Surface:
    sprite = Surface([2 * math.ceil(radius) + 3] * 2, pygame.SRCALPHA)
    sprite.fill((*rim, 0))
    pygame.draw.aacircle(sprite, rim, sprite.get_rect().center, radius)
    pygame.draw.aacircle(sprite, colour, sprite.get_rect().center, min(0.78 * radius, radius - 1))
    return sprite


class Painter:
    def __init__(self, surface: Surface, scale: float) -> None:
        self.surface, self.scale = surface, scale
        self.area = FRect(0, 0, surface.width / scale, surface.height / scale)

    def pixels(self, area: FRect) -> pygame.Rect:
        left, top = round(area.left * self.scale), round(area.top * self.scale)
        right, bottom = round(area.right * self.scale), round(area.bottom * self.scale)
        return pygame.Rect(left, top, max(1, right - left), max(1, bottom - top))

    def within(self, area: FRect) -> "Painter":
        """A painter for part of this one, with its own origin, that cannot stray outside."""
        inside = self.pixels(area).clamp(self.surface.get_rect()).clip(self.surface.get_rect())
        return Painter(self.surface.subsurface(inside), self.scale)

    def box(self, area: FRect, colour: RGB, radius: float = 0, outline: float = 0) -> None:
        width = max(1, round(outline * self.scale)) if outline else 0
        pygame.draw.rect(self.surface, colour, self.pixels(area), width, round(radius * self.scale))

    def glass(self, area: FRect, opacity: float = 0.8, radius: float = 6) -> None:
        """A box that lets what is behind it show through."""
        rect = self.pixels(area)
        pane = _glass(rect.size, round(255 * opacity), round(radius * self.scale))
        self.surface.blit(pane, rect)

    def bar(self, area: FRect, share: float, colour: RGB) -> None:
        self.box(area, GRID, radius=3)
        if share > 0:
            self.box(FRect(area.topleft, (area.width * min(share, 1), area.height)), colour, 3)

    def disc(self, at: Spot, radius: float, colour: RGB, outline: float = 0) -> None:
        width = max(1, round(outline * self.scale)) if outline else 0
        pygame.draw.aacircle(self.surface, colour, self._spot(at), radius * self.scale, width)

    def discs(self, spots: ArrayLike, radius: float, colour: RGB, rim: RGB) -> None:
        """Many discs alike, at rows of (x, y), far quicker than one by one."""
        sprite = _dot(radius * self.scale, colour, rim)
        corners = np.rint(np.asarray(spots) * self.scale).astype(int) - sprite.width // 2
        self.surface.fblits([(sprite, corner) for corner in corners.tolist()])

    def line(self, start: Spot, end: Spot, colour: RGB, width: float = 1) -> None:
        length = math.dist(start, end)
        if width * self.scale < 1.5 or length == 0:
            pygame.draw.aaline(self.surface, colour, self._spot(start), self._spot(end))
            return
        reach = (width - 1 / self.scale) / (2 * length)
        x, y = (start[1] - end[1]) * reach, (end[0] - start[0]) * reach
        sides = ((start, 1), (end, 1), (end, -1), (start, -1))
        self.polygon([(at[0] + side * x, at[1] + side * y) for at, side in sides], colour)

    def trail(self, spots: Sequence[Spot], colour: RGB, width: float) -> None:
        """A thick line with a dark edge, which shows over any picture."""
        for shade, extra in ((BACKGROUND, 2), (colour, 0)):
            for start, end in pairwise(spots):
                self.line(start, end, shade, width + extra)

    def curve(self, points: ArrayLike, colour: RGB, width: float = 1.6) -> None:
        """A line through an array of (x, y) rows, drawn as thin strands side by side."""
        scaled = np.asarray(points, float) * self.scale
        if len(scaled) < 2:
            return
        reach = max(0.0, width * self.scale - 1) / 2
        for shift in np.linspace(-reach, reach, 1 + int(np.ceil(3 * reach))):
            for way in ((0, shift), (shift, 0)):
                pygame.draw.aalines(self.surface, colour, False, (scaled + way).tolist())

    def polygon(self, points: Sequence[Spot], colour: RGB) -> None:
        corners = [self._spot(point) for point in points]
        pygame.draw.polygon(self.surface, colour, [(round(x), round(y)) for x, y in corners])
        pygame.draw.aalines(self.surface, colour, True, corners)

    def picture(self, picture: Surface, area: FRect) -> None:
        """Stretch a small picture smoothly over an area."""
        rect = self.pixels(area)
        self.surface.blit(pygame.transform.smoothscale(picture, rect.size), rect)

    def measure(self, text: str, size: float = BODY, *, wrap: float = 0) -> Spot:
        """The width and height that `text` would take."""
        width, height = self._letters(text, size, False, TEXT, wrap).size
        return width / self.scale, height / self.scale

    def text(
        self,
        text: str,
        at: Spot,
        size: float = BODY,
        colour: RGB = TEXT,
        anchor: str = "topleft",
        *,
        bold: bool = False,
        wrap: float = 0,
    ) -> FRect:
        """Write, breaking lines at `wrap` points if given, and return the area that was used."""
        letters = self._letters(text, size, bold, colour, wrap)
        rect = letters.get_rect(**{anchor: self._spot(at)})
        self.surface.blit(letters, rect)
        return FRect([side / self.scale for side in rect])

    def paragraph(self, text: str, area: FRect, size: float, colour: RGB) -> None:
        """Write across the top of an area, which shrinks to what is left."""
        take(area, self.text(text, area.topleft, size, colour, wrap=area.width).height + 5)

    def tag(
        self, text: str, at: Spot, size: float = BODY, colour: RGB = TEXT, anchor: str = "center"
    ) -> FRect:
        """Write on a dark pill, legibly over any picture."""
        pill = FRect((0, 0), self.measure(text, size)).inflate(size * 1.4, size * 0.7)
        self.glass(pill := pill.move_to(**{anchor: at}))
        self.text(text, pill.center, size, colour, "center")
        return pill

    def table(
        self, rows: Rows, area: FRect, size: float, inks: Sequence[RGB] = (), *, plain: bool = False
    ) -> None:
        """Headings over names and figures; or if plain, columns of words that keep to the left.

        The lettering shrinks until it fits. `inks` are the colours of the first columns.
        """
        for fitting in np.arange(size, 5, -0.5).tolist():
            widths = np.max([[self.measure(cell, fitting)[0] for cell in row] for row in rows], 0)
            if (gap := (area.width - widths.sum()) / (len(widths) - 1)) >= COLUMN_GAP:
                break
        lefts = area.left + np.cumsum([0, *widths[:-1] + (COLUMN_GAP if plain else gap)])
        is_figure = (np.arange(len(widths)) > 0) & (not plain)
        xs, anchors = lefts + widths * is_figure, np.where(is_figure, "midright", "midleft")
        for number, row in enumerate(rows):
            y = area.top + (number + 0.5) * area.height / len(rows)
            colours = [*inks, *[TEXT] * len(row)] if number or plain else [MUTED] * len(row)
            for cell, ink, x, anchor in zip(row, colours, xs, anchors, strict=False):
                self.text(cell, (x, y), fitting, ink, str(anchor))

    def _letters(self, text: str, size: float, bold: bool, colour: RGB, wrap: float) -> Surface:
        pixels = max(6, round(size * self.scale))
        return _lettering(text, pixels, bold, colour, max(0, round(wrap * self.scale)))

    def _spot(self, at: Spot) -> Spot:
        return at[0] * self.scale, at[1] * self.scale


def take(area: FRect, height: float, gap: float = 0) -> FRect:
    """Cut a strip off the top of an area, which shrinks to what is left."""
    strip = FRect(area.topleft, (area.width, height))
    area.update(area.left, area.top + height + gap, area.width, area.height - height - gap)
    return strip


def split(
    area: FRect, shares: Sequence[float], *, down: bool = False, gap: float = 8
) -> list[FRect]:
    """Cut an area into columns, or rows, in these proportions."""
    unit = ((area.height if down else area.width) - gap * (len(shares) - 1)) / sum(shares)
    starts = accumulate((share * unit + gap for share in shares), initial=area.topleft[down])
    spans = zip(starts, (share * unit for share in shares), strict=False)
    if down:
        return [FRect(area.left, top, area.width, height) for top, height in spans]
    return [FRect(left, area.top, width, area.height) for left, width in spans]


def grid(area: FRect, count: int, columns: int, gap: float = 8) -> list[FRect]:
    """So many equal cells, row after row."""
    rows = split(area, [1] * math.ceil(count / columns), down=True, gap=gap)
    return [cell for row in rows for cell in split(row, [1] * columns, gap=gap)][:count]
