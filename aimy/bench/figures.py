"""How figures and settings are shown: their units, their colours and their bounds."""

import math
from collections.abc import Iterable
from itertools import cycle

from aimy.aim.corrector.measure import FLICK_TURNS

UNITS = {
    "degrees": "turn_error tracking_error perception_error dead_zone step explore sight",
    "degrees a second": "turn_speed max_speed",
    "degrees a second²": "max_acceleration",
    "turns": "delay",
    "requests": "filter",
    "seconds": "s",
    "metres": "splash",
    "m/s": "speed",
    "m/s²": "gravity",
    "× least error": "floors",
    "share of shots": "hit_rate hit_rate_after_an_hour",
    "share of the flick": "overshoot",
    "share told from people": "apart",
    "health": "damage per_shot damage_per_second gain_per_second",
}
"""The endings of the names that have each unit. The first that fits is taken."""
NEVER = {"turns_to_settle": FLICK_TURNS}
"""A run that never gets there counts as this much, or more."""
COLOURS = {
    **{"head-on": "#b3d3e8", "linear": "#84bcdb", "circular": "#3f8fc5", "damped": "#2171b5"},
    **{"knn": "#08306b", "onno": "#f0b429", "onno-split": "#d55e00", "all-knowing": "#9a9a9a"},
    **{"onno-split, scripted target": "#eba877", "uncorrected": "#9a9a9a", "pd": "#262626"},
    **{"delta": "#56b4e9", "nlms": "#cc79a7", "rls": "#0072b2", "mlp": "#807dba", "mpc": "#d55e00"},
}
OTHER_COLOURS = ("#009e73", "#e69f00", "#5e3c99", "#cc79a7", "#000000", "#8c510a", "#56b4e9")


def colours_of(names: Iterable[str]) -> dict[str, str]:
    """A gun or a rule has one colour in every plot."""
    others = cycle(OTHER_COLOURS)
    return {name: COLOURS.get(name) or next(others) for name in dict.fromkeys(names)}


def with_unit(name: str) -> str:
    """delay is shown as "delay (turns)", and reload_s as "reload (seconds)"."""
    words = "_" + name.replace(".", "_")
    fitting = (u for u, ends in UNITS.items() if any(words.endswith(f"_{e}") for e in ends.split()))
    unit, shown = next(fitting, None), name.removesuffix("_s").replace("_", " ")
    return f"{shown} ({unit})" if unit else shown


def bounds_of(name: str) -> tuple[float, float]:
    """An interval is drawn only as far as its figure can reach."""
    most = 1.0 if "hit_rate" in name or name.endswith("apart") else NEVER.get(name, math.inf)
    return -math.inf if name.startswith("gain") else 0.0, most
