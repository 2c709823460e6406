"""Draws one small picture and throws it away, which compiles the renderer into the cache."""

from aimy.match.match import Match
from aimy.settings.arena import ArenaSettings
from aimy.ui.render.renderer import Renderer

match = Match(ArenaSettings(), 0)
match.world.fighters[0].traits.turn_ticks = 1
renderer = Renderer(match)
renderer.render(16, 9)
renderer.locate([0, 0, 0])
