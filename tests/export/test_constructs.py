"""Each construct of the subset gives in C, C++, C# and GDScript what it gives in Python."""

import math
import re
from enum import IntEnum
from typing import Annotated

import numpy as np
import pytest

from aimy.export.translator.operators import NotExportableError
from aimy.export.translator.program import Program
from aimy.kernel.records import Floats, Ints, Learned, Singles, Size, clone, new
from aimy.kernel.rng import Rng, below, next_word, normal, seed_rng
from aimy.kernel.vec import Point, Vec, along, get, length, lifted, put

PRIMES = (2, 3, 5)
GRID = np.array([[0.5, -1.5, 2.0], [3.0, 4.0, 1e-9]])
BACK = -2
UP = Vec(0.0, 0.0, 1.0)
WORD = 0xFFFF


class Mode(IntEnum):
    OFF = 0
    ON = 4


class Part:
    default: float
    mode: Mode
    weights: Learned[Annotated[Floats, 3]]


class Sheet:
    out: Annotated[Floats, 64]
    count: int
    seven: int
    half: Learned[Size]
    part: Part
    parts: Annotated[list[Part], 2]
    table: Annotated[Floats, 2, 3]
    whole: Annotated[Ints, 2]
    singles: Annotated[Singles, 2]
    point: Point
    rng: Rng


def note(s: Sheet, a: float, b: float, c: float) -> None:
    s.out[s.count], s.out[s.count + 1], s.out[s.count + 2] = a, b, c
    s.count += 3


def division(s: Sheet) -> None:
    n = s.seven
    note(s, n // 2, -n // 2, n // BACK)
    note(s, n / 2, -n / BACK, -s.half // 0.2)
    note(s, int(-n / 2), math.floor(-s.half), math.ceil(s.half) * 3)


def modulo(s: Sheet) -> None:
    n = s.seven
    note(s, n % 3, -n % 3, n % -3)
    note(s, -n % -3, -n % n, 2 * (n + 1) % 5)
    note(s, -s.half % 0.375, s.half % -0.375, math.fmod(-n - s.half, 2.0))


def wrap_at_32_bits(s: Sheet) -> None:
    note(s, next_word(s.rng), next_word(s.rng), 65536 * 65536 + s.seven)
    note(s, ~s.seven & WORD, s.seven ^ 1 | 8, (s.seven * 1812433253) & 0xFFFFFFFF)


def beyond_32_bits(s: Sheet) -> None:
    s.whole[1] = s.seven << 33
    note(s, 1 << 40, 1 << s.seven + 30, below(s.rng, 1000) + s.whole[1])


def precedence(s: Sheet) -> None:
    x, n = s.half, s.seven
    note(s, x - (x - n), x / (n * x), -(x**2) - -x)
    note(s, (-x) ** 3, n**2, 2.0**-x)
    note(
        s, 1 if not x > 0 or (n > 3 and x < 1) else 2, (1 if n else 2) * 3, 4 if 0 < x < 0.2 else 5
    )
    note(
        s, 1 if (x > 0) == (n < 0) else 2, 1 if not (x > 1 or n > 1) else 2, 1 if n & 2 == 2 else 0
    )


def library(s: Sheet) -> None:
    x, n = s.half, s.seven
    note(s, min(x, n, 0.25), max(n, 3), abs(-n) + abs(-x))
    note(s, math.hypot(x, n), math.atan2(-x, -n), math.degrees(x) + math.radians(n))
    note(s, math.log2(n) + math.exp(x), math.copysign(n, -x), math.tanh(x) / math.tau + math.pi)
    note(s, math.copysign(n, -(x - x)), math.copysign(n, x - x), math.copysign(-x, n))
    note(s, min(math.inf, x), 1 if math.isfinite(x) else 0, min(n, 3))


def chosen(s: Sheet, first: bool) -> Part:
    return s.parts[0] if first else s.part


def raise_by(part: Part, step: float) -> float:
    part.default += step
    return part.default


def records_by_reference(s: Sheet) -> None:
    alias = chosen(s, False)
    raise_by(alias, 2)
    alias = s.parts[s.seven - 6]
    alias.weights[-1] = 9.0
    raise_by(chosen(s, True), s.half)
    note(s, s.part.default, s.parts[0].default, s.parts[1].weights[2])


def order_of_effects(s: Sheet) -> None:
    part = s.part
    note(s, part.default, raise_by(part, 1.0), raise_by(part, 1.0) / raise_by(part, 1.0))
    part.default += raise_by(part, 3.0)
    note(s, part.default, normal(s.rng) - 2.0 * normal(s.rng), normal(s.rng))
    if s.half > 1 and raise_by(part, 100.0) > 0:
        part.default = 0.0
    note(s, part.default, 0, 0)


def assignments(s: Sheet) -> None:
    a, b = s.half, 2.0
    a, b = b, a + b
    s.table[0, 0], s.table[1, 0] = s.table[1, 0], s.table[0, 0]
    c = d = raise_by(s.part, 1.0)
    c /= a - b
    d -= a - b
    note(s, a, b, c)
    note(s, d, s.table[0, 0], s.table[1, 0])


def total(values: Floats) -> float:
    found = 0.0
    for i in range(len(values)):
        found += values[i]
    return found


def arrays(s: Sheet) -> None:
    table = s.table
    for row in range(len(table)):
        for column in range(3):
            table[row, column] += GRID[row, column] * PRIMES[column]
    s.whole[1] = s.seven * 2**33
    s.singles[0] = s.half * 3
    note(s, table[1, 1], table[0, 2], total(s.part.weights) + total(s.out))
    note(s, s.whole[0] + s.whole[1], s.singles[0], s.singles[1])


def vectors(s: Sheet) -> None:
    start = get(s.point)
    put(s.point, along(start, UP, 2))
    s.point.x += 1.0
    note(s, start.z, lifted(s.point, 1.0).z, length(Vec(s.point.x, 0, 0)))


def loops(s: Sheet) -> None:
    limit, turns = 3, 0
    for _ in range(limit):
        limit += 1
    for i in range(s.seven, 0, BACK):
        if i == 7:
            first = i * s.half
            continue
        turns += i
    while True:
        turns *= 2
        if turns > 50:
            break
    note(s, limit, turns, first)


def branches(s: Sheet) -> None:
    for i in range(3):
        if i == 0:
            size = 1.0
        elif s.parts[i - 1].mode == Mode.ON:
            size = 2.0
        else:
            size = 3.0
        note(s, size, int(s.parts[1].mode), 0)


def mod(double: float, new: float, seed: float) -> float:
    """Named as a function of the translator's is, with keywords for parameters."""
    count = double - new
    return count * seed


def names(s: Sheet) -> None:
    half, var = s.half * 3, 2.0
    note(s, mod(half, var, s.half), half % var, WORD + next_word(s.rng))


CONSTRUCTS = [
    division,
    modulo,
    wrap_at_32_bits,
    beyond_32_bits,
    precedence,
    library,
    records_by_reference,
]
CONSTRUCTS += [order_of_effects, assignments, arrays, vectors, loops, branches, names]
C = """#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef struct Test Test;
#define kTestPi 3.141592653589793
#define test_is_finite isfinite
typedef struct { double x, y, z; } TestVec;
static TestVec test_vec(double x, double y, double z) { TestVec v = {x, y, z}; return v; }
$enums
#define TEST_FIELDS \\
    $fields
$constants
$types
struct Test {
    TEST_FIELDS
    $private
};
$functions
static void run(void (*construct)(Test *)) {
    Test sheet, *aim = &sheet;
    memset(aim, 0, sizeof sheet);
    $state
    construct(aim);
    for (int i = 0; i < aim->count; i++) printf("%.17g ", aim->out[i]);
    puts("");
}
int main(void) {
"""
CSHARP = """using System;
public class TestAim {
    public struct Vec {
        public double X, Y, Z;
        public Vec(double x, double y, double z) { X = x; Y = y; Z = z; }
    }
    $enums
    $constants
    $fields
    $calls
    $functions
    $types
    TestAim() {
        $state
    }
    static void Run(Action<TestAim> construct) {
        var sheet = new TestAim();
        construct(sheet);
        for (int i = 0; i < sheet.Count; i++) Console.Write("{0:R} ", sheet.Out[i]);
        Console.WriteLine();
    }
    static void Main() {
"""
GDSCRIPT = """extends SceneTree
$enums
$constants
$fields
$calls
$functions
$types
func run(construct: Callable) -> void:
    count = 0
    part = AimyPart.new()
    parts = [AimyPart.new(), AimyPart.new()]
    out.clear()
    $state
    construct.call()
    print(JSON.stringify(out.slice(0, count), "", true, true))
func _init() -> void:
    quit()
"""
JAVASCRIPT = """const vec = (x, y, z) => ({ x, y, z });
$enums
$constants
$types
class TestAim {
    $fields
}
$functions
function run(construct) {
    const aim = new TestAim();
    $state
    construct(aim);
    console.log(aim.out.slice(0, aim.count).join(" "));
}
"""
MAINS = {
    "javascript": ("main.mjs", JAVASCRIPT, "run({2});", ""),
    "c": ("main.c", C, "run(test_{0});", "}\n"),
    "csharp": ("main.cs", CSHARP, "Run(sheet => sheet.{1}());", "}}\n"),
    "gdscript": ("main.gd", GDSCRIPT, "run({0})", ""),
}


def new_sheet():
    s = new(Sheet)
    s.seven, s.half, s.part.default, s.parts[0].mode = 7, 0.5, 1.25, Mode.ON
    s.part.weights, s.table, s.whole, s.singles = (1, 2, 3), GRID + 1, (-4, 0), (0, 0.1)
    s.point.x, s.point.z = 3.0, 4.0
    seed_rng(s.rng, 1)
    return s


@pytest.fixture(scope="module", params=["c", "c++", "csharp", "gdscript", "javascript"])
def printed(request, run_program):
    language = request.param.removesuffix("++")
    file, template, call, end = MAINS[language]
    constructs = [c for c in CONSTRUCTS if (c, language) != (beyond_32_bits, "javascript")]
    for name in (construct.__name__ for construct in constructs):
        pascal = name.title().replace("_", "")
        template += f"    {call.format(name, pascal, name[0] + pascal[1:])}\n"
    program = Program(language, "test", template + end, Sheet, new_sheet())
    text = program.translate(constructs, lambda record, field: field == "mode")
    return dict(
        zip(constructs, run_program(request.param, {file: text}).splitlines(), strict=False)
    )


@pytest.mark.parametrize("construct", CONSTRUCTS)
def test_it_gives_what_python_gives(printed, construct):
    if construct not in printed:
        with pytest.raises(NotExportableError, match="32 bits"):
            Program("javascript", "test", "", Sheet, new_sheet()).translate(
                [construct], lambda *_: False
            )
        return
    sheet = clone(new_sheet())
    construct(sheet)
    found = [float(word) for word in re.findall(r"[-+.\w]+", printed[construct])]
    assert found == pytest.approx(list(sheet.out[: sheet.count]), rel=1e-12)
