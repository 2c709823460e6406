"""Translates names, fields, items and calls."""

import ast
import builtins
import inspect
import math
from functools import partial, reduce
from typing import Any

from aimy.export.translator import support
from aimy.export.translator.code import ATOM, FOLDED, Array, Code, Kind, is_record, made_of
from aimy.export.translator.declarations import fields_of, kind_of, signature_of
from aimy.export.translator.operators import Operators
from aimy.export.translator.symbols import Symbols
from aimy.kernel.jit import variable
from aimy.kernel.vec import Vec, get


class Expressions(Operators):
    def __init__(self, program: Symbols, source: Any) -> None:
        super().__init__(program, source)
        self.program, self.locals = program, dict[str, Code]()
        self.owner: Any = None
        """The class that it is a method of, in a language that has methods."""

    def local(self, name: str, kind: Kind) -> Code:
        avoid = [self.owner] * ("local" in self.forms)  # It would hide a member or a function.
        text = self.printer.name((self, name), "local", self, avoid, name, f"the_{name}")
        self.locals[name] = Code(text, kind, place=name, reads=frozenset([name]))
        return self.locals[name]

    def declaration(self, local: Code) -> str:
        return self.printer.write("local", self.printer.typed("declare", local.kind, local))

    def kept(self, code: Code) -> Code:
        count = sum(name.startswith("value_") for name in self.locals)
        local = self.local(f"value_{count + 1}", code.kind)
        start = self.printer.write("statement", f"{self.declaration(local)} = {code}")
        return code.but(text=local.text, level=ATOM, before=code.before + start, unrounded=None)

    def outer(self, tree: ast.expr) -> Any:
        """What a global name, or an attribute of one, stands for. None for anything else."""
        if isinstance(tree, ast.Attribute):
            return getattr(self.outer(tree.value), tree.attr, None)
        if isinstance(tree, ast.Name) and tree.id not in self.source.__code__.co_varnames:
            return self.source.__globals__.get(tree.id, getattr(builtins, tree.id, None))
        return None

    def read_constant(self, tree: ast.Constant) -> Code:
        is_number = isinstance(tree.value, int | float)
        return self.literal(tree.value) if is_number else self.refuse(tree)

    def read_name(self, tree: ast.Name) -> Code:
        found = self.program.constant(self.source.__module__, tree.id, self.outer(tree))
        return found or self.locals.get(tree.id) or self.refuse(tree)

    def read_attribute(self, tree: ast.Attribute) -> Code:
        if (value := self.outer(tree)) in (math.pi, math.tau):
            pi = Code(self.printer.write("pi"), float)
            return pi if value == math.pi else self.form("*", float, self.literal(2.0), pi)
        if isinstance(value, int | float):
            return self.literal(value)
        if not hasattr((record := self.read(tree.value)).kind, "__annotations__"):
            self.refuse(tree)
        code = self.field(record, tree.attr)
        if isinstance(tree.ctx, ast.Load) and code.place in self.program.fixed:
            return self.literal(self.program.fixed[code.place], code.kind)
        return self.program.shared.get((record.kind, tree.attr), code)

    def field(self, record: Code, name: str) -> Code:
        """In C a record is always given as a pointer, and `(&a->b)->c` is tidied to `a->b.c`."""
        kind, key, this = fields_of(record.kind)[name][0], (record.kind, name), self.printer.this
        text = self.program.field_name(*key)
        if not is_record(record.kind):
            return self.form("{0:9}." + text, kind, record).but(place=record.place)
        if not self.printer.pointer:
            text = f"{record:9}.{text}".removeprefix(f"{this}.")
        else:
            start = f"{record.text[1:]}." if record.text[0] == "&" else f"{record:9}->"
            text = "&" * is_record(kind) + start + text
        return record.but(text=text, kind=kind, level=ATOM, place=key, reads=record.reads | {key})

    def read_subscript(self, tree: ast.Subscript) -> Code:
        array, indices = self.read(tree.value), getattr(tree.slice, "elts", [tree.slice])
        if not isinstance(array.kind, Array) or len(indices) != len(array.kind.shape):
            self.refuse(tree)
        return self.item(array, *(self.convert(self.read(index), int) for index in indices))

    def item(self, array: Code, *indices: Code) -> Code:
        kind, shape = kind_of(array.kind.element), array.kind.shape
        sized = zip(indices, shape, strict=True)
        parts = [self.literal(n + i.value) if (i.value or 0) < 0 else i for i, n in sized]
        code = self.form("item_table" if shape[1:] else "item", kind, array, *parts, size=shape[-1])
        if is_record(kind):
            return code.but(text=self.printer.pointer + code.text)
        return code.but(place=array.place, reads=code.reads | {Array})

    def applied(self, name: str, kind: Kind, *parts: Code, first: int = 0) -> Code:
        blanks = ", ".join(f"{{{i}}}" for i in range(first, len(parts)))
        return self.form(f"{name}({blanks})", kind, *parts)

    def builtin(self, name: str, *parts: Code) -> Code:
        """The language's own function if it has one, or else ours."""
        kind = {"isfinite": bool, "Vec": Vec}.get(name, parts[0].kind)
        if (name := name + "_int" * (kind is int)) in self.printer.library:
            return self.applied(self.printer.library[name], kind, *parts)
        if name in self.forms:
            return self.form(name, kind, *parts)
        ours = getattr(support, name, None) or self.refuse(f"`{name}` cannot be exported")
        return self.call(ours, *parts)

    def callee(self, source: Any, kinds: tuple[Kind, ...]) -> Any:
        """A kernel is translated once for each shape of array that it is passed."""
        functions, key = self.program.functions, (source, kinds)
        if key not in functions:
            functions[key] = type(self)(self.program, source)
            functions[key].translate(kinds)
            functions[key] = functions.pop(key)  # It goes after those that it calls.
        return functions[key]

    def call(self, source: Any, *arguments: Code) -> Code:
        kinds, returns = signature_of(source)
        if None in (*kinds.values(), returns) or len(arguments) != len(kinds):
            self.refuse(f"{source.__name__} needs every annotation, and every argument")
        pairs = zip(arguments, kinds.values(), strict=True)
        parts = [a if isinstance(kind, Array) else self.convert(a, kind) for a, kind in pairs]
        native = f"{source.__module__.removeprefix('aimy.kernel.')}_{source.__name__}"
        if native in self.forms and not parts[-1].writes:
            return self.form(native, returns, *parts)
        function = self.callee(source, tuple(part.kind for part in parts))
        if not function.text:
            self.refuse(f"{source.__name__} calls itself")
        if any(part.writes for i, part in enumerate(parts) if i not in function.needs):
            self.refuse(f"an argument that {source.__name__} ignores has an effect")
        parts, method = [parts[i] for i in function.needs], is_record(function.owner)
        if method:
            start = "" if parts[0].text == self.printer.this else "{0:9}."
        else:
            start = "" if function.owner == self.owner else f"{function.owner}."
        code = self.applied(start + function.name, None, *parts, first=int(method))
        if function.result.value is not None and not code.writes:
            return self.literal(function.result.value).but(place=FOLDED)
        return made_of(code.text, code, function.result).but(kind=function.result.kind)

    def read_call(self, tree: ast.Call) -> Code:
        callee = self.refuse(tree) if tree.keywords else self.outer(tree.func)
        source, parts = getattr(callee, "py_func", callee), [self.read(part) for part in tree.args]
        if callee is get:
            return parts[0].but(kind=Vec)
        if callee is variable or kind_of(callee) is int:
            (number,) = self.alike(*parts)
            return number if number.kind is int else self.form("to_int", int, number)
        if inspect.isfunction(source):
            return self.call(source, *parts)
        if callee is len and isinstance(parts[0].kind, Array):
            return self.literal(parts[0].kind.shape[0])
        if callee is bool:
            return self.test(tree.args[0])
        if kind_of(callee) is float:
            return self.convert(parts[0], float)
        if callee in (min, max):
            return reduce(partial(self.builtin, callee.__name__), self.alike(*parts))
        if callee in (abs, math.fmod):
            return self.builtin(callee.__name__, *self.alike(*parts))
        if callee is not Vec and inspect.getmodule(callee) is not math:
            self.refuse(tree)
        code = self.builtin(callee.__name__, *(self.convert(part, float) for part in parts))
        return self.whole(code) if callee in (math.floor, math.ceil) else code
