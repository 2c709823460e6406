"""Writes names, types, numbers and comments as `languages.toml` says that a language does."""

import re
import textwrap
import tomllib
from collections import defaultdict
from html import escape
from itertools import chain, count
from pathlib import Path
from typing import Any

import numpy as np

from aimy.export.translator.code import ATOM, Array, Code, Kind, is_enum, is_record
from aimy.export.translator.layout import LONG_TABLE
from aimy.kernel.vec import ZERO, Point, Vec

TABLES = tomllib.loads(Path(__file__).with_name("languages.toml").read_text(encoding="utf-8"))
HUGE = 1e300
"""Stands for infinity, which a compiler that is asked for fast maths takes never to occur."""


def styles(stem: str) -> dict[str, str]:
    snake = re.sub("(?<=[a-z])(?=[A-Z])", "_", stem).lower().strip("_") or "repeat"
    pascal = "".join(word.capitalize() for word in snake.split("_"))
    camel = pascal[0].lower() + pascal[1:]
    return {"snake": snake, "UPPER": snake.upper(), "Pascal": pascal, "camel": camel}


class Printer:
    def __init__(self, language: str, name: str) -> None:
        self.forms = forms = TABLES["all"] | TABLES[language]
        self.prefixes = {"name": name, "Name": styles(name)["Pascal"], "NAME": name.upper()}
        self.this: str = forms.get("this", "")
        """What a method calls its object. C has no methods."""
        self.pointer: str = forms.get("pointer", "")
        self.types = TABLES["all"]["types"] | forms["types"]
        self.library = {key: text.format(**self.prefixes) for key, text in forms["renamed"].items()}
        for key in forms["functions"].split():
            self.library[key] = self.write("library", **styles(key.removesuffix("_int")))
        self.reserved = {*self.write("keywords").split(), *self.library.values(), "true", "false"}
        self.names: dict[Any, str] = {}
        self.scopes: dict[Any, set[str]] = defaultdict(set)

    def write(self, form: str, *parts: Any, **more: Any) -> str:
        return str(self.forms.get(form, "{0}").format(*parts, **self.prefixes | more))

    def name(self, key: Any, role: str, scope: Any, avoid: Any, *stems: str) -> str:
        """A thing's name: the first that is free in its scope, and in the scopes to avoid."""
        if key not in self.names:
            style = (TABLES["all"]["names"] | self.forms["names"]).get(role, "{snake}")
            taken = self.reserved.union(*(self.scopes[other] for other in (scope, *avoid)))
            options = chain(stems, (f"{stems[0]}_{number}" for number in count(2)))
            names = (style.format(**self.prefixes, **styles(stem)) for stem in options)
            self.names[key] = next(name for name in names if name not in taken)
            self.scopes[scope].add(self.names[key])
        return self.names[key]

    def type(self, kind: Kind) -> str:
        if text := self.types.get((Vec if kind is Point else kind).__name__):
            return str(text.format(**self.prefixes))
        return self.name(kind, "type", None, [], kind.__name__, f"{kind.__name__}_state")

    def typed(self, form: str, kind: Kind, *parts: Any, **more: Any) -> str:
        """Write the variant of a form that suits a type."""
        array = kind if isinstance(kind, Array) else Array(kind, ())
        element, shape, name = array.element, array.shape, self.type(array.element)
        suits = {"_records": shape and is_record(element), "_table": shape[1:], "_array": shape}
        suits |= {"_record": is_record(kind), "_vec": kind is Vec, "_enum": is_enum(kind)}
        variant = next((form + s for s in suits if suits[s] and form + s in self.forms), form)
        if form == "member" and not (shape or is_record(kind)):
            more["zero"] = self.zero(int if is_enum(kind) else kind)
        if form != "declare":
            more["declared"] = self.typed("declare", kind, parts[0])
        if shape:
            more["count"] = np.prod(shape)
            more["rows"] = ", ".join([self.write("row", "", type=name)] * shape[0])
            more["packed"] = self.forms.get("packed", {}).get(element.__name__, f"Array[{name}]")
        more |= {"sizes": "".join(f"[{size}]" for size in shape), "commas": "," * len(shape[1:])}
        more |= {"type": name, "shape": list(shape), "const": "const " * array.constant}
        return self.write(variant, *parts, **more)

    def zero(self, kind: Kind) -> Code:
        return self.literal(ZERO if kind in (Vec, Point) else 0, kind)

    def literal(self, value: Any, kind: Kind = None) -> Code:
        kind = kind or type(value)
        if isinstance(kind, Array):
            shape = () if "packed" in self.forms else kind.shape[1:]
            inner = Array(kind.element, shape) if shape else kind.element
            rows = value if shape else value.flat
            if len(value) < LONG_TABLE or shape or kind.element is np.float32:
                text = ", ".join(self.literal(row, inner).text.removesuffix(".0") for row in rows)
            else:
                text = ",".join(f"{row:.15g}" for row in rows)
            text = self.write("list", text)
        elif kind in (Vec, Point):
            text = f"{self.library['Vec']}({', '.join(self.literal(x, float).text for x in value)})"
        elif is_enum(kind):
            value, group = kind(value), styles(kind.__name__)["UPPER"]
            text = self.write("option", type=self.type(kind), KIND=group, **styles(value.name))
        elif kind is np.float32:
            text = self.write("single", str(value))
        elif kind is float:
            value = max(-HUGE, min(float(value), HUGE)) if abs(float(value)) > 1.0 / HUGE else 0.0
            text = f"{value:g}" if value > 1e5 and float(f"{value:g}") == value else repr(value)
            text += ".0" * text.isdigit()
        else:
            text = repr(value := kind(value)).lower()
        level = 8 if text[0] == "-" else ATOM
        return Code(text, kind, level, value, reads=frozenset([kind] * is_enum(kind)))

    def comment(self, text: str) -> str:
        return "".join(self.write("comment", line) for line in text.splitlines())

    def doc(self, text: str | None) -> str:
        if not text or "doc" not in self.forms:
            return self.comment(text or "")
        mark, form = self.forms["doc"].split()
        if mark == "/**":
            first, *rest = textwrap.wrap(text.replace("\n", " "), self.forms["width"] - 16)
            return "\n * ".join([f"/** {first}", *rest]) + " */\n"
        lines = form.format(escape(text, quote=False) if "<" in form else text).splitlines()
        return "".join(f"{mark} {line}\n" for line in lines)


def indent(text: str) -> str:
    return textwrap.indent(text, "    ")
