"""Translates operators as Python means them, and folds the tests whose answer is fixed."""

import ast
import operator
from collections.abc import Iterable
from typing import Any, NoReturn

from aimy.export.translator.code import ATOM, Code, Kind, is_enum, is_record, made_of
from aimy.export.translator.printer import Printer
from aimy.kernel.vec import Point, Vec

LEVELS = {"choose": 0, "or": 1, "and": 2, "not": 3, "compare": 4, "bits": 5, "shift": 5}
LEVELS |= {"+": 6, "-": 6, "*": 7, "/": 7, "unary": 8, "to_int": 8, "to_float": 8, "to_single": 8}
LEVELS |= {"vec_along": 6, "vec_between": 6, "vec_scaled": 7}
ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*"}
BITS = {ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^", ast.LShift: "<<", ast.RShift: ">>"}
TESTS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
OUTCOMES = {"==": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}


class NotExportableError(TypeError):
    """A kernel uses Python that is outside the translated subset."""


class Operators:
    """`read` calls the method that is named for the node, as `ast` names it."""

    def __init__(self, printer: Printer, source: Any) -> None:
        self.printer, self.literal, self.forms = printer, printer.literal, printer.forms
        self.source, self.line = source, source.__code__.co_firstlineno

    def refuse(self, cause: str | ast.AST) -> NoReturn:
        if isinstance(cause, ast.AST):
            cause = f"`{ast.unparse(cause).splitlines()[0]}` cannot be exported"
        raise NotExportableError(f"{self.source.__code__.co_filename}:{self.line}: {cause}")

    def read(self, tree: Any) -> Code:
        self.line = getattr(tree, "lineno", self.line)
        code: Code = getattr(self, f"read_{type(tree).__name__.lower()}", self.refuse)(tree)
        return code

    def kept(self, code: Code) -> Code:
        """The same value, worked out beforehand into a local of its own."""
        raise NotImplementedError

    def builtin(self, name: str, *parts: Code) -> Code:
        raise NotImplementedError

    def form(self, form: str, kind: Kind, *operands: Code, **more: Any) -> Code:
        """Fill a form. C takes operands in any order, so those for which it matters come first."""
        parts, lazy = list(operands), form in ("and", "or", "choose")
        for i, part in enumerate(operands):
            if lazy and i and part.before:
                self.refuse("effects that may not happen need statements of their own")
            if not lazy and any(map(part.clashes, operands[i + 1 :])):
                parts[i] = self.kept(part)
        code = made_of(self.forms.get(form, form).format(*parts, **more), *parts)
        return code.but(kind=kind, level=LEVELS.get(form, ATOM))

    def convert(self, code: Code, kind: Kind) -> Code:
        """Write out the conversions that Python makes unasked."""
        if kind is float and (code.unrounded or code.text.lstrip("-").isdigit()):
            return code.unrounded or self.literal(float(code.text))
        if (kind is float and code.kind is int) or (kind in (int, float) and is_enum(code.kind)):
            if "to_float" in self.forms.get("needless", ()):
                return code.but(kind=kind)
            return self.form(f"to_{kind.__name__}", kind, code).but(value=code.value)
        inherits = is_record(kind) and kind in getattr(code.kind, "__mro__", ())
        if {kind, code.kind} == {Vec, Point}:
            return code.but(kind=kind)
        if kind != code.kind and not inherits:
            self.refuse(f"`{code}` is not of the type {getattr(kind, '__name__', kind)}")
        return code

    def alike(self, *parts: Code) -> list[Code]:
        kind = float if any(part.kind is float for part in parts) else int
        return [self.convert(part, kind) for part in parts]

    def whole(self, code: Code) -> Code:
        return self.form("to_int", int, code).but(unrounded=code)

    def test(self, tree: ast.expr) -> Code:
        code = self.read(tree)
        return code if code.kind is bool else self.compare("!=", code, self.literal(0))

    def negated(self, test: Code) -> Code:
        return self.form("not", bool, test) if test.value is None else self.literal(not test.value)

    def read_unaryop(self, tree: ast.UnaryOp) -> Code:
        if isinstance(tree.op, ast.Not):
            return self.negated(self.test(tree.operand))
        (code,), sign = self.alike(self.read(tree.operand)), ast.unparse(tree)[0]
        value = -code.value if sign == "-" and code.value is not None else None
        return self.form("unary", code.kind, code, sign=sign).but(value=value)

    def read_binop(self, tree: ast.BinOp) -> Code:
        op, (a, b) = type(tree.op), self.alike(self.read(tree.left), self.read(tree.right))
        x, y = self.convert(a, float), self.convert(b, float)
        if op is ast.Div:
            return self.form("/", float, x, y)
        if op is ast.Mod:
            return self.builtin("mod", a, b)
        if op is ast.FloorDiv:
            code = self.builtin("floor", self.form("/", float, x, y))
        elif op is ast.Pow and a.text == str(a.value) and b.text == str(b.value):
            return self.literal(a.value**b.value)
        elif op is ast.Pow and b.value == 2 and x.level == ATOM and "(" not in x.text:
            code = self.form("*", float, x, x)
        elif op is ast.Pow:
            code = self.builtin("square", x) if b.value == 2 else self.builtin("pow", x, y)
        else:
            is_large = op is ast.Mult and abs((a.value or 0) * (b.value or 0)) > 2e9
            if (is_large or op is ast.LShift) and a.kind is int and a.value is not None:
                a = self.form("to_int", int, a)  # A small constant has only 32 bits.
            if op not in BITS or a.kind is float:
                return self.form(ARITHMETIC.get(op) or self.refuse(tree), a.kind, a, b)
            if len(BITS[op]) == 2 and (b.value or 0) >= self.forms.get("word", 64):
                self.refuse("this language shifts only 32 bits")
            cast = "shift" in self.forms and len(BITS[op]) == 2 and not b.text.isdigit()
            sign = self.forms.get("signs", {}).get(BITS[op], BITS[op])
            return self.form("shift" if cast else "bits", int, a, b, sign=sign)
        return code if a.kind is float else self.whole(code)

    def compare(self, sign: str, a: Code, b: Code) -> Code:
        if a.value is not None and b.value is not None:
            return self.literal(bool(getattr(operator, OUTCOMES[sign])(a.value, b.value)))
        sign = self.forms.get("signs", {}).get(sign, sign)
        same = a.kind is b.kind and (a.kind is bool or is_enum(a.kind))
        return self.form("compare", bool, *((a, b) if same else self.alike(a, b)), sign=sign)

    def read_compare(self, tree: ast.Compare) -> Code:
        signs = [TESTS.get(type(op)) or self.refuse(tree) for op in tree.ops]
        parts = [self.read(part) for part in (tree.left, *tree.comparators)]
        if any(part.writes for part in parts[1:-1]):
            self.refuse(tree)
        return self.joined("and", map(self.compare, signs, parts, parts[1:]))

    def read_boolop(self, tree: ast.BoolOp) -> Code:
        tests = (self.convert(self.read(part), bool) for part in tree.values)
        return self.joined(type(tree.op).__name__.lower(), tests)

    def joined(self, op: str, tests: Iterable[Code]) -> Code:
        """Tests joined by `and` or `or`, without those that cannot change the answer."""
        whole, decisive = self.literal(op == "and"), op == "or"
        for test in tests:
            if whole.value is not None or (test.value == decisive and not whole.writes):
                whole = test
            elif test.value in (None, decisive):
                first = whole.but(level=ATOM) if whole.level == LEVELS[op] else whole
                whole = self.form(op, bool, first, test)
            if whole.value == decisive:
                break
        return whole

    def read_ifexp(self, tree: ast.IfExp) -> Code:
        if (test := self.test(tree.test)).value is not None:
            return self.read(tree.body if test.value else tree.orelse)
        yes, no = self.read(tree.body), self.read(tree.orelse)
        choices = [yes, no] if yes.kind == no.kind else self.alike(yes, no)
        return self.form("choose", choices[0].kind, test, *choices)
