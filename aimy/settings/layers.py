"""Settings that come as plain names and values, from a file or a sweep, laid over others."""

from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Any, TypeVar, get_args, get_origin

from aimy.settings.base import InputError, Settings

S = TypeVar("S", bound=Settings)

Values = dict[str, Any]


def kinds_of(group: type[Settings]) -> dict[str, Any]:
    """The type of each setting, by the name that a user knows it by."""
    return {field.alias or name: field.annotation for name, field in group.model_fields.items()}


def known_name(key: str, names: Collection[str]) -> str:
    """The name for a key, which may be spelled with dashes like its flag."""
    if (name := key.replace("-", "_")) not in names:
        nearest = get_close_matches(name[:60].lower(), names, n=1, cutoff=0)[0]
        raise InputError(f"{key!r:.60} is not a setting; the nearest is {nearest!r}")
    return name


def fitted(group: type[Settings], values: Mapping[str, Any]) -> Values:
    """The values under their proper names. One value will do where several may be given."""
    kinds, result = kinds_of(group), {}
    for key, value in values.items():
        kind = kinds[name := known_name(key, kinds)]
        if get_origin(kind) is tuple and not isinstance(value, list):
            value = [value]
        elif get_origin(kind) is dict and isinstance(value, dict):
            member = get_args(kind)[1]
            value = {k: fitted(member, v) if isinstance(v, dict) else v for k, v in value.items()}
        result[name] = value
    return result


def layered(group: type[S], *layers: Settings | Values) -> S:
    """Each layer over those before it. Tables, such as the weapons, merge key by key."""
    values: Values = {}
    for layer in layers:
        if isinstance(layer, Settings):
            layer = layer.model_dump(exclude_unset=True, by_alias=True)
        values = merged(values, layer)
    return group.of(**values)


def merged(lower: Any, upper: Any) -> Any:
    if isinstance(lower, dict) and isinstance(upper, dict):
        return lower | {key: merged(lower.get(key), value) for key, value in upper.items()}
    return upper
