"""Lays translated source out in lines: short things share one, and long ones are broken."""

import re
import textwrap
from functools import partial

import numpy as np

BREAKS = [r"(?<=,)|(?<=[{\[]) ", r" (\?|:|if|else) ", r" (\|\||or) ", " (&&|and) ", " [-+<>] "]
BREAKS += [" [*/] ", "(?<==) "]
"""Where a line may be broken, the best first."""
LONG_TABLE = 1000
JOINS = [
    # A field or a constant has its comment beside it.
    (r"^( *)(// .*)\n\1(#define \w+ .*|\w+ [\w\[\]]+;)$", r"\1\3  \2"),
    # Fields of one type are declared together.
    (r"^(    )(?!return)(\w+) ([\w\[\], ]+);\n\1\2 ([\w\[\]]+;)$", r"\1\2 \3, \4"),
    # A branch or a loop of one statement needs no braces.
    (r"^( *)((?:if|for) \(.*\)) \{\n\1    (?!if|for)([^;\n]*;)\n\1\}$", r"\1\2 \3"),
    # Nor a function of one line three.
    (r"^((?:static inline|function) .*\) \{)\n    ([^/\n].*;)\n\}$", r"\1 \2 }"),
    (r"^((?:static inline|function) .* \})\n\n((?:static inline|function) .* \})$", r"\1\n\2"),
]
"""For a language with braces. Each is made wherever its lines still fit."""


def laid_out(text: str, width: int, continuation: str) -> str:
    """`continuation` ends a line that goes on, in a language that has no braces."""

    def joined(match: re.Match[str], form: str) -> str:
        lines = match.expand(form)
        above = match.string[match.string.rfind("\n", 0, match.start() - 1) : match.start()]
        splits_comment = match[0].lstrip().startswith("//") and above.lstrip().startswith("//")
        return match[0] if splits_comment or max(map(len, lines.splitlines())) > width else lines

    for pattern, form in [] if continuation else JOINS:
        before = ""
        while text != before:
            before, text = text, re.sub(pattern, partial(joined, form=form), text, flags=re.M)
    lines = (folded(line.rstrip(), width, continuation) for line in text.splitlines())
    return re.sub(r"(?m)^(    )+", lambda m: "\t" * (len(m[0]) // 4), "\n".join(lines) + "\n")


def folded(line: str, width: int, continuation: str) -> str:
    """A long line as several, each broken where it is least deep in brackets."""
    margin, done, depth = " " * (len(line) - len(line.lstrip())), "", 0
    if len(line) > width and (mark := re.match(r" *(//+|#+) ", line)):
        return textwrap.fill(line, width, subsequent_indent=mark[0])
    if len(line) > LONG_TABLE and ", " not in line[width:]:  # A table of numbers
        return f"\n{margin}    ".join(re.findall(f".{{1,{width - 12}}}(?:,|$)", line))
    while len(line) > width and "/*" not in line:
        depths = depth + np.cumsum([(c in "([{") - (c in ")]}") for c in line[:width]])
        start = line[: 2 * width]
        signs = ((n, m.start()) for n, sign in enumerate(BREAKS) for m in re.finditer(sign, start))
        found = [(depths[at], rank, -at) for rank, at in signs if len(margin) + 32 < at < width - 1]
        if not found:
            break
        depth, _, at = min(found)
        done += f"{line[:-at]}{'' if depth else continuation}\n"
        line = f"{margin}        {line[-at:].lstrip()}"
    return done + line
