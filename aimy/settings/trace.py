"""How to read a trace that another engine recorded."""

from typing import Annotated

from pydantic import Field

from aimy.settings.base import Choice, Settings


class UpAxis(Choice):
    Z = 0
    Y = 1


class TraceSettings(Settings):
    up: UpAxis = UpAxis.Z
    """The axis that points up in a trace: z as in Unreal and Quake, or y as in Unity and Godot."""
    units_a_metre: Annotated[float, Field(ge=1e-6, le=1e6)] = 1.0
    """A trace's units in one metre: 100 for Unreal, 32 for Quake."""
