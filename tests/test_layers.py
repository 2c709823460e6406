import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "aimy"
LAYERS = [
    *("settings", "kernel", "nn", "aim", "arena", "bots", "match", "files", "training"),
    *("bench", "export", "ui", "gym", "speed", "cli"),
]
SOURCES = sorted(PACKAGE.glob("*/**/*.py"))


def imports(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def layer_of(file):
    return file.relative_to(PACKAGE).parts[0]


def test_imports_point_only_to_earlier_layers():
    upward = [
        (file, module)
        for file in SOURCES
        for module in imports(file)
        if module.startswith("aimy.")
        and LAYERS.index(module.split(".")[1]) > LAYERS.index(layer_of(file))
    ]
    assert upward == []


@pytest.mark.parametrize(("library", "layers"), [("pygame", {"ui"}), ("numba", {"kernel"})])
def test_a_library_stays_in_its_layer(library, layers):
    users = {layer_of(f) for f in SOURCES for name in imports(f) if name.split(".")[0] == library}
    assert users <= layers
