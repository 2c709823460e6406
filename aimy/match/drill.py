"""The target drill: Aimy, and floating targets of which some hang still and some cross."""

from typing import TypeVar

from aimy.bots.drone import new_drone
from aimy.bots.pupil import new_pupil
from aimy.bots.table import Maker
from aimy.match.match import Match
from aimy.settings.arena import ArenaSettings
from aimy.settings.layers import layered
from aimy.settings.match import MatchSettings

TARGET_SPEEDS = (0.0, 0.0, 0.0, 3.0, 5.0, 7.0, 10.0)

S = TypeVar("S", bound=ArenaSettings)


def with_quick_rail(settings: S) -> S:
    """Every drill's weapon. What the settings say of the rail or of other weapons still holds."""
    return layered(type(settings), {"weapons": {"rail": {"reload_s": 0.25}}}, settings)


def new_drill(settings: MatchSettings, seed: int, pupil: Maker = new_pupil) -> Match:
    """Aimy sits in seat 0."""
    match = Match(with_quick_rail(settings).over({"respawn_s": 0.5}), seed)
    match.join(pupil(settings, match.next_rng()))
    for speed in TARGET_SPEEDS:
        match.join(new_drone(speed, match.next_rng()), team=1)
    return match
