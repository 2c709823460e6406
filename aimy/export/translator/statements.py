"""Translates a kernel's statements, and leaves out those that have no effect."""

import ast
import re
from typing import Any

import numpy as np

from aimy.export.translator.code import ATOM, FOLDED, Array, Code, Kind, is_enum, is_record, made_of
from aimy.export.translator.declarations import comment_on, definition_of, names_in, signature_of
from aimy.export.translator.expressions import Expressions
from aimy.export.translator.printer import indent
from aimy.kernel.vec import Point, put

JUMP = "a jump"
"""What return, break and continue write. It is the `place` of statements that end in one."""


def row(*parts: Code) -> Code:
    last, text = parts[-1] if parts else Code(), "".join(part.before + part.text for part in parts)
    value = last.value if last.text == text else None
    return made_of(text, *parts).but(before="", value=value, place=last.place)


def needing(place: Any, value: Code) -> Code:
    """A value with an effect keeps its store, unless it is a call that can stand alone."""
    return value.but(reads=value.reads | {place}) if value.writes and value.level < ATOM else value


def is_shared(kind: Kind) -> bool:
    return is_record(kind) or isinstance(kind, Array)


class Function(Expressions):
    text = prototype = ""
    is_public = False

    def translate(self, kinds: tuple[Kind, ...]) -> None:
        """Find its text, the arguments that it `needs`, and its `result` as a caller sees it."""
        program, tree, self.key = self.program, definition_of(self.source), (self.source, kinds)
        self.mentions = names_in(tree)
        (declared, self.returns), doc = signature_of(self.source), ast.get_docstring(tree)
        given = dict(zip(declared, kinds, strict=True))
        names = [name for name in given if (self.key, name) not in program.unread]
        if program.this:
            names.sort(key=lambda name: given[name] is not program.root)
            method = names and is_record(given[names[0]]) and not self.stores(names[0])
            self.owner = given[names[0]] if method else program.maths
        self.name, access = program.function_name(*self.key, self.owner)
        for name, kind in given.items():
            self.local(name, kind)
        if is_record(self.owner):
            self.locals[names[0]] = self.locals[names[0]].but(text=program.this)
        self.first, self.outermost, self.early = names[:1], tree.body, list[Code]()
        body = self.block(tree.body[bool(doc) :])
        self.needs = [list(given).index(name) for name in names]
        self.unread = {(self.key, name) for name in self.locals.keys() - body.reads}
        own = {place for place in body.reads | body.writes if isinstance(place, str)}
        reads, writes = body.reads - own | {self}, body.writes - own
        self.result = Code("", self.returns, value=body.value, reads=reads, writes=writes)
        listed = [program.typed("declare", given[name], self.locals[name]) for name in names]
        parameters = ", ".join(listed[is_record(self.owner) :]) or "void" * bool(program.pointer)
        head = self.returns, self.name, parameters
        static = "static " * (self.owner == program.maths)
        text = program.typed("function", *head, self.nested(body), access=access, static=static)
        gap = self.forms.get("gap", "\n") if self.owner is program.root else "\n"
        self.text = gap + program.doc(doc) + text
        self.is_public = access == "public"
        if self.is_public and "prototype" in self.forms:
            self.text = gap + text
            self.prototype = program.doc(doc) + program.typed("prototype", *head)

    def stores(self, name: str) -> int:
        return sum(node.id == name and isinstance(node.ctx, ast.Store) for node in self.mentions)

    def nested(self, block: Code) -> str:
        return indent(block.text or self.forms.get("empty", ""))

    def block(self, trees: list[ast.stmt]) -> Code:
        parts: list[Code] = []
        for tree in trees:
            self.last_line = trees[-1].end_lineno or 0
            code = self.read(tree)
            if tree in self.outermost:
                parts, self.early = parts + self.early, []
            if code.writes:
                comment = comment_on(self.source.__module__, tree.lineno) * (code.kind != FOLDED)
                parts.append(code.but(before=self.printer.comment(comment) + code.before))
            if code.place == JUMP:
                break
        return row(*parts)

    def statement(self, text: str, code: Code, *writes: Any) -> Code:
        code = made_of(self.printer.write("statement", text), code, Code(writes=frozenset(writes)))
        return code if code.writes else Code()

    def assign(self, tree: Any, value: Code) -> Code:
        """A local is declared where it is first set, unless it outlives that block."""
        if not isinstance(tree, ast.Name) or tree.id in self.locals:
            return self.store(tree, value)
        name, kind, value = tree.id, value.kind, needing(tree.id, value)
        if kind is Point:
            self.refuse("a Point is exported as a value: read it with `get`")
        alias = is_shared(kind) and value.reads - {*self.first} == {value.place}
        is_choice = kind is bool or is_enum(kind) or value.place == FOLDED
        is_known = is_choice and value.value is not None
        if self.stores(name) == 1 and (is_known or (alias and value.place[1:] == (name,))):
            self.locals[name] = value
            return Code()
        start = self.declaration(self.local(name, kind))
        if (self.key, name) not in self.program.unread:
            if all(node.lineno <= self.last_line for node in self.mentions if node.id == name):
                return self.statement(f"{start} = {value}", value, name)
            zero = self.forms["null"] if is_shared(kind) else self.printer.zero(kind)
            self.early.append(self.statement(f"{start} = {zero}", Code(), name))
        return self.store(tree, value)

    def store(self, tree: Any, value: Code, short: str = "") -> Code:
        target, item = self.read(tree), isinstance(tree, ast.Subscript)
        place, local = target.place, isinstance(tree, ast.Name) and target.kind is not Point
        if not local and (is_shared(target.kind) or (isinstance(place, str) and not item)):
            self.refuse("a record, an array or a Point that was passed cannot be replaced")
        if target.writes or (target.reads - {place, Array}) & value.writes:
            self.refuse("an effect changes where the value is stored")
        value = needing(place, self.convert(value, target.kind))
        is_unread = ((self.key, place) if local else place) in self.program.unread
        if is_unread or value.text == target.text:
            return self.statement(value.text, value)
        if item and self.read(tree.value).kind.element is np.float32:
            value, short = self.form("to_single", float, value), ""
        # What is read only in order to change it, as in `count += 1`, does not count as read.
        own = {place} if local or isinstance(place, tuple) else set()
        reads = target.reads - own | (value.reads if value.writes else value.reads - own)
        text = f"{target} {short or f'= {value}'}"
        if "component" in self.forms and isinstance(tree, ast.Attribute):
            point = self.read(tree.value)
            if point.kind is Point:  # It may share its object with another.
                text = self.printer.write("component", point, tree.attr, value)
        return self.statement(text, value.but(reads=reads), place, *[Array] * item)

    def read_assign(self, tree: ast.Assign) -> Code:
        first, *others = tree.targets
        if not isinstance(first, ast.Tuple) or not isinstance(tree.value, ast.Tuple):
            start = self.assign(first, value := self.read(tree.value))
            if others and value.value is None:
                value = self.read(first)
            return row(start, *(self.assign(target, value) for target in others))
        values, stored = [self.read(value) for value in tree.value.elts], set[Any]()
        for target, later in zip(first.elts, values[1:], strict=False):
            if getattr(target, "id", None) in (None, *self.locals):
                stored.add(Array if isinstance(target, ast.Subscript) else self.read(target).place)
            if later.writes or later.reads & stored:
                values = [self.kept(value) if value.value is None else value for value in values]
                break
        stores = list(map(self.assign, first.elts, (value.but(before="") for value in values)))
        needed = (value for value, store in zip(values, stores, strict=True) if store.writes)
        return row(*stores).but(before="".join(value.before for value in needed))

    def read_annassign(self, tree: ast.AnnAssign) -> Code:
        value, real = self.read(tree.value), self.outer(tree.annotation) is float
        return self.assign(tree.target, self.convert(value, float) if real else value)

    def read_augassign(self, tree: ast.AugAssign) -> Code:
        value = self.read(ast.BinOp(tree.target, tree.op, tree.value))
        sign, short = ast.unparse(tree).split("=")[0].split()[-1], ""
        if sign in self.forms["short"] and not value.before:
            short = f"{sign}= {self.convert(self.read(tree.value), value.kind)}"
        return self.store(tree.target, value, short)

    def read_expr(self, tree: ast.Expr) -> Code:
        if isinstance(call := tree.value, ast.Call) and self.outer(call.func) is put:
            return self.store(call.args[0], self.read(call.args[1]))
        code = self.read(call)
        return self.statement(code.text, code)

    def read_return(self, tree: ast.Return) -> Code:
        value = self.convert(self.read(tree.value), self.returns) if tree.value else Code()
        code = self.statement(f"return {value}".rstrip(), value, JUMP)
        is_known = value.text == str(value.value).lower()
        return code.but(place=JUMP, value=value.value if is_known else None)

    def read_break(self, tree: ast.stmt) -> Code:
        return self.statement(ast.unparse(tree), Code(), JUMP).but(place=JUMP)

    read_continue = read_break

    def read_if(self, tree: ast.If) -> Code:
        if (test := self.test(tree.test)).value is not None:
            return self.block(tree.body if test.value else tree.orelse).but(kind=FOLDED)
        then, rest = self.block(tree.body), self.block(tree.orelse)
        if rest.text and not then.text:
            test, then, rest = self.negated(test), rest, then
        form, after = "else" if rest.text else "if", indent(rest.text)
        if re.fullmatch(r"if .*\n((?: |}|elif |else:).*\n)*", rest.text):
            form, after = "elif", rest.text
        text = self.printer.write(form, test, self.nested(then), after)
        return made_of(text, test, then, rest).but(place=then.place and rest.place)

    def read_while(self, tree: ast.While) -> Code:
        if (test := self.test(tree.test)).before or tree.orelse:
            self.refuse(tree)
        body = Code() if test.value is False else self.block(tree.body)
        return made_of(self.printer.write("while", test, self.nested(body)), test, body)

    def read_for(self, tree: ast.For) -> Code:
        match tree:
            case ast.For(ast.Name(name), ast.Call(ast.Name("range"), arguments), orelse=[]):
                limits = [self.convert(self.read(part), int) for part in arguments]
            case _:
                self.refuse(tree)
        start, stop, step = [self.literal(0), *limits, self.literal(1)][len(limits) > 1 :][:3]
        taken, counter, body = name in self.locals, self.local(name, int), self.block(tree.body)
        if not step.value or start.writes or taken or name in body.writes:
            self.refuse("a loop needs a constant step, a plain start and a counter of its own")
        del self.locals[name]
        stop = self.kept(stop) if stop.writes or stop.clashes(body) else stop
        shown = [start, stop, step][: len(limits)] if limits[1:] else [stop]
        more = {"limits": ", ".join(map(format, shown)), "sign": "<" if step.value > 0 else ">"}
        more["advance"] = {1: "++", -1: "--"}.get(step.value, f" += {step}")
        text = self.printer.typed("for", int, counter, start, stop, self.nested(body), **more)
        return made_of(text, start, stop, step, body)
