"""What Python's source declares: the types of fields, constants, docstrings and comments."""

import ast
import inspect
import re
import sys
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, takewhile
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import numpy as np

from aimy.export.translator.code import Array, Kind, is_record
from aimy.kernel import records
from aimy.kernel.vec import Vec, Vector
from aimy.settings.base import Settings


@cache
def source_of(module: str) -> tuple[list[ast.stmt], list[str]]:
    text = inspect.getsource(sys.modules[module])
    return ast.parse(text).body, text.splitlines()


@cache
def definition_of(thing: Any) -> Any:
    """The syntax tree of a function or a class."""
    body = source_of(thing.__module__)[0]
    return next(node for node in body if getattr(node, "name", None) == thing.__name__)


@cache
def names_in(tree: ast.AST) -> list[ast.Name]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.Name)]


@cache
def comment_on(module: str, line: int) -> str:
    """The comments just above a line, and the one at its end."""
    *above, own = source_of(module)[1][:line]
    lines = [*takewhile(lambda text: text.lstrip().startswith("#"), reversed(above))][::-1]
    return "\n".join(re.findall("# (?!noqa|type:|fmt:)(.*)", "\n".join([*lines, own])))


def docs_in(body: list[ast.stmt]) -> dict[str, str]:
    """The docstring of each name that is assigned or annotated, and has one."""
    return {
        re.split("[ :,]", ast.unparse(statement))[0]: doc
        for statement, after in pairwise(body)
        if (doc := ast.get_docstring(ast.Module([after], [])))
    }


def home_of(module: str, name: str) -> tuple[str, str]:
    """The module that defines an imported name, and its name there."""
    for line in source_of(module)[0]:
        if isinstance(line, ast.ImportFrom):
            for alias in line.names:
                if (alias.asname or alias.name) == name:
                    return home_of(str(line.module), alias.name)
    return module, name


def kind_of(hint: Any) -> Kind:
    """An array that has no stated shape takes the shape of what is passed."""
    hint = Vec if hint == Vector else hint
    hint, *marks = get_args(hint) if get_origin(hint) is Annotated else [hint]
    if get_origin(hint) in (list, np.ndarray):
        element = (get_args(last := get_args(hint)[-1]) or [last])[0]
        shape = tuple(mark for mark in marks if type(mark) is int)
        return Array(element if element is np.float32 else kind_of(element), shape)
    return type(hint(0).item()) if np.generic in getattr(hint, "__mro__", ()) else hint


@cache
def fields_of(record: Any) -> dict[str, tuple[Kind, str]]:
    """The type and the docstring of each field."""
    bases = [base for base in record.__mro__ if base not in (tuple, *Settings.__mro__)]
    docs = docs_in([line for base in reversed(bases) for line in definition_of(base).body])
    hints = records.fields_of(record)
    return {name: (kind_of(hint), docs.get(name, "")) for name, hint in hints.items()}


@cache
def signature_of(function: Any) -> tuple[dict[str, Kind], Kind]:
    """The type of each parameter, which is None if it has no annotation, and of the result."""
    hints, names = get_type_hints(function), inspect.signature(function).parameters
    return {name: kind_of(hints.get(name)) for name in names}, kind_of(hints.get("return"))


def leaves(value: Any, kind: Kind, path: tuple[Any, ...] = ()) -> Iterator[tuple[Any, Any]]:
    """Each value in a live record, after its path of fields and indices."""
    if is_record(kind):
        for name, (inner, _) in fields_of(kind).items():
            yield from leaves(value[name], inner, (*path, (kind, name)))
    elif isinstance(kind, Array) and is_record(kind.element):
        for index, row in enumerate(value):
            yield from leaves(row, kind.element, (*path, index))
    else:
        yield path, value
