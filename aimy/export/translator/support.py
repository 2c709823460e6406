"""Python's operators and functions, for a language that lacks one. These are translated too."""

import math


def square(x: float) -> float:
    return x * x


def degrees(angle: float) -> float:
    return angle * (180.0 / math.pi)


def radians(angle: float) -> float:
    return angle * (math.pi / 180.0)


def hypot(x: float, y: float) -> float:
    return math.sqrt(x * x + y * y)


def log2(x: float) -> float:
    return math.log(x) / math.log(2.0)


def copysign(size: float, sign: float) -> float:
    # Only atan2 tells −0 from 0 in every language.
    return -abs(size) if (math.atan2(sign, -1.0) if sign == 0.0 else sign) < 0.0 else abs(size)


def isfinite(x: float) -> bool:
    return abs(x) < math.inf


def min_int(a: int, b: int) -> int:
    return b if b < a else a


def max_int(a: int, b: int) -> int:
    return b if b > a else a


def mod(a: float, b: float) -> float:
    """The remainder that has the sign of b."""
    return a - b * math.floor(a / b)


def mod_int(a: int, b: int) -> int:
    """The remainder that has the sign of b."""
    rest = int(math.fmod(a, b))
    return rest + b if rest != 0 and (rest < 0) != (b < 0) else rest
