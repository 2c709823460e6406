"""Teaching scenes: named settings with a seed and a caption, kept in assets/scenes."""

from functools import cache
from typing import Any, Protocol, Self, TypeVar

from aimy.settings.base import InputError, Settings
from aimy.settings.files import ASSETS, read_toml


class Scene(Settings):
    title: str
    caption: str
    settings: dict[str, Any]


class Staged(Protocol):
    @property
    def scene(self) -> str | None: ...
    def over(self, fallback: dict[str, Any]) -> Self: ...


S = TypeVar("S", bound=Staged)


@cache
def scenes(mode: str) -> dict[str, Scene]:
    """The scenes of "watch" or "lab", by name."""
    tables = read_toml(ASSETS / "scenes" / f"{mode}.toml")
    return {name: Scene.model_construct(**table) for name, table in tables.items()}


def find_scene(mode: str, name: str) -> Scene:
    if name.lower() not in scenes(mode):
        raise InputError(f"scene: {name!r} is not one of {', '.join(scenes(mode))}")
    return scenes(mode)[name.lower()]


def staged(mode: str, settings: S) -> S:
    """The settings with their scene's beneath them."""
    if settings.scene is None:
        return settings
    return settings.over(find_scene(mode, settings.scene).settings)


def scene_list(mode: str) -> str:
    """The scenes as Markdown, for --help."""
    return "Scenes:\n\n" + "\n".join(f"- `{name}`: {s.title}" for name, s in scenes(mode).items())
