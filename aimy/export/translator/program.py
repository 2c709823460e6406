"""All that some kernels need in order to run on one live record, as one source file."""

import ast
import re
import textwrap
from collections.abc import Callable, Sequence
from string import Template
from typing import Any

import numpy as np

from aimy.export.translator import declarations
from aimy.export.translator.code import Array, Code, Kind, is_enum, is_record, made_of
from aimy.export.translator.declarations import fields_of, signature_of
from aimy.export.translator.layout import laid_out
from aimy.export.translator.printer import indent
from aimy.export.translator.statements import Function
from aimy.export.translator.symbols import Symbols
from aimy.kernel.vec import Point


class Program(Symbols):
    def translate(self, kernels: Sequence[Any], is_fixed: Callable[[Any, str], bool]) -> str:
        """`is_fixed(record's class, field's name)` says which fields the game will not change.

        Such a field is folded away if it has one value throughout, and no kernel writes it. Each
        pass leaves out what the one before found to be unread, until nothing more goes.
        """
        scalars = ((path[-1], value) for path, value in self.state if np.isscalar(value))
        found = {(field, value) for field, value in scalars if is_fixed(*field)}
        fields = [field for field, _ in found]
        self.fixed = {field: value for field, value in found if fields.count(field) == 1}
        self.entries = [getattr(kernel, "py_func", kernel) for kernel in kernels]
        for source in self.entries:  # They have first call on their names.
            self.function_name(source, (), self.root if self.this else None)
        public = {p[0] for p, _ in self.state if len(p) == 1 and p[0][1] in self.public}
        texts: list[list[str]] = []
        while len(texts) < 2 or texts[-1] != texts[-2]:
            self.functions = {}
            whole = made_of("", *(self.entry(source).result for source in self.entries))
            texts.append([function.text for function in self.functions.values()])
            if whole.writes & self.fixed.keys():
                self.fixed = {k: value for k, value in self.fixed.items() if k not in whole.writes}
                texts = []
            else:
                self.unread |= whole.writes - whole.reads - public - {Array}
                self.unread.update(*(function.unread for function in self.functions.values()))
        return self.filled(public | whole.reads | whole.writes)

    def entry(self, source: Any) -> Any:
        _, *kinds = signature_of(source)[0].values()
        return Function(self, source).callee(source, (self.root, *kinds))

    def members(self, record: Kind, used: set[Any], public: bool = True) -> str:
        """Of the root, only those that are a game's, or only the rest."""
        text = ""
        for name, (kind, doc) in fields_of(record).items():
            is_shown = record is not self.root or (name in self.public and name not in self.blanks)
            is_late = bool(self.pointer) and is_record(kind)  # C must have seen its type first.
            is_first = name in self.public and not is_late if self.pointer else is_shown
            if (record, name) in used and (record is not self.root or is_first == public):
                access, own = "public" if is_shown else "private", self.fields[record, name]
                is_typed = record is self.root and is_shown and "member_doc" in self.forms
                doc = self.typed("member_doc", kind, doc) if is_typed else doc
                text += self.doc(doc) + self.typed("member", kind, own, access=access)
        return text

    def calls(self) -> str:
        """In a language with methods, the game's. In one without, their prototypes."""
        own = [f for source in self.entries for f in self.functions.values() if f.source is source]
        return "".join(f.text * f.is_public if self.this else f.prototype for f in own)

    def methods(self, owner: Any, used: set[Any]) -> str:
        own = [f for f in self.functions.values() if f in used and f.owner == owner]
        if not self.this:
            return "".join(function.text for function in own)
        # A caller comes before those that it calls, and last a method that saves every field.
        text = "".join(function.text for function in reversed(own) if not function.is_public)
        if "Tape" in self.template and is_record(owner):
            kinds = {(owner, name): kind for name, (kind, _) in fields_of(owner).items()}
            lines = (self.typed("transfer", kinds[k], self.fields[k]) for k in kinds if k in used)
            text += self.write("transfers", indent("".join(lines)))
        return text

    def initial_state(self, used: set[Any]) -> str:
        """Statements that take a zeroed record to the state of the live one."""
        writer, text = Function(self, self.entries[0]), ""
        for path, value in self.state:
            if all(isinstance(step, int) or step in used for step in path):
                code = Code(self.this or "aim", self.root)
                for step in path:
                    if isinstance(step, int):
                        code = writer.item(code, self.literal(step))
                    else:
                        code = writer.field(code, step[1])
                numbers = np.array(value.item() if code.kind is Point else value)
                if numbers.any():
                    filling = self.literal(numbers[()], code.kind)
                    text += self.typed("fill", code.kind, code, filling)
                elif isinstance(code.kind, Array) and "zero" in self.forms:
                    text += self.write("zero", code, size=numbers.size)
        return text

    def within(self, kind: Kind, used: set[Any]) -> list[Kind]:
        """A type, after those that it is made of."""
        kind = getattr(kind, "element", kind)
        fields = fields_of(kind).items() if is_record(kind) else ()
        parts = [inner for name, (inner, _) in fields if (kind, name) in used]
        return [*(each for part in parts for each in self.within(part, used)), kind]

    def filled(self, used: set[Any]) -> str:
        kinds = self.within(self.root, used)
        enums, types = ["", ""], ""
        shown = {fields_of(self.root).get(name, (None,))[0] for name in self.public}
        for kind in sorted(filter(is_enum, {*kinds, *used}), key=str):
            names = {self.literal(each).text.split(".")[-1]: each.value for each in kind}
            options = (self.write("enum_member", *each) for each in names.items())
            enums[kind in shown] += self.write("enum", self.type(kind), ", ".join(options))
        constants = "".join(text for key, text in self.constants.items() if key in used)
        records = list(dict.fromkeys(filter(is_record, kinds)))
        for record in records[:-1] if self.pointer else records[-2::-1]:
            doc = self.doc(ast.get_docstring(declarations.definition_of(record)))
            body = self.members(record, used) + self.methods(record, used)
            types += self.write("class", self.type(record), indent(body), doc=doc)
        if functions := self.methods(self.maths, used):
            types += self.write("maths", self.maths, indent(functions[1:]))
        parts = {"enums": enums[True], "constants": enums[False] + constants, "types": types}
        parts["fields"], parts["calls"] = self.members(self.root, used), self.calls()
        parts["private"] = self.members(self.root, used, False)
        parts["state"] = self.initial_state(used)
        parts["tables"] = "\n".join(text for key, text in self.tables.items() if key in used)
        if self.pointer:  # They stand in a macro.
            parts["fields"] = _as_macro(parts["fields"])
        parts["functions"] = self.methods(self.root if self.this else None, used)

        def part(blank: re.Match[str]) -> str:
            return textwrap.indent(parts[blank[2]].strip("\n").replace("$", "$$"), blank[1])

        text = re.sub(r"(?m)^( *)\$(\w+)$", part, self.template)
        text = Template(text).substitute(self.blanks, **self.prefixes)
        return laid_out(text, self.forms["width"], self.forms.get("continuation", ""))


def _as_macro(members: str) -> str:
    members = re.sub(r"(?<=[^;\n])\n// ", " ", members)  # A comment may have had several lines.
    lines = re.sub(r"(?m)^// (.*)\n(\w.*)", r"\2  /* \1 */", members).splitlines()
    return " \\\n".join(lines)
