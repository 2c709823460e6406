"""What the functions of one file share: the record, and the names of what they define."""

from string import Template
from typing import Any

import numpy as np

from aimy.export.translator import declarations
from aimy.export.translator.code import Array, Code, Kind
from aimy.export.translator.declarations import fields_of, kind_of
from aimy.export.translator.layout import LONG_TABLE
from aimy.export.translator.printer import Printer


class Symbols(Printer):
    """A template has lines for `$fields` and `$calls`, which are a game's, and for `$constants`,
    `$types`, `$private`, `$functions`, `$state` and `$tables`.

    `$name`, `$Name` and `$NAME` are the name. Any other blank is a kernel, or a field of the root,
    that the template offers in its own way under the plain name: the generated one stands aside.
    """

    def __init__(
        self, language: str, name: str, template: str, root: type, record: Any, public: Any = None
    ) -> None:
        """`public` names the fields of the root that are a game's to use, if not all are."""
        super().__init__(language, name)
        self.template = template
        self.blanks = dict.fromkeys(Template(template).get_identifiers(), "")
        self.root, self.state = root, list(declarations.leaves(record, root))
        self.public = public or fields_of(root)
        self.names[root], self.maths = self.write("root"), "AimyMaths"
        """The class for functions that take no record first, in a language that has methods."""
        self.reserved |= {self.names[root], self.maths}
        self.tables = dict[Any, str]()
        self.unread, self.constants = set[Any](), dict[Any, str]()
        self.fixed, self.functions, self.entries = dict[Any, Any](), dict[Any, Any](), list[Any]()
        self.shared: dict[Any, Code] = {}
        self.scopes[root] = {blank for blank in self.blanks if blank in fields_of(root)}
        steps = (step for path, _ in self.state for step in path if isinstance(step, tuple))
        self.fields = {step: self.field_name(*step) for step in steps}

    def function_name(self, source: Any, kinds: Any, owner: Any) -> tuple[str, str]:
        """A function's name, and who may call it."""
        stem = source.__name__
        role = "private" if owner is self.root else "internal"
        key: Any = (source, kinds, owner)
        if source in self.entries:
            key, role = source, "core" if stem in self.blanks else "public"
        other = f"{source.__module__.split('.')[-1]}_{stem}"
        name = self.name(key, role, owner, [None], stem, other)
        if role == "core":
            self.blanks[stem] = name
        return name, "private" if role == "core" else role

    def field_name(self, record: Kind, name: str) -> str:
        hidden = record is self.root and (name in self.blanks or name not in self.public)
        role = "hidden" if hidden else "field"
        text = self.name((record, name), role, record, [], name, f"{name}_value")
        if hidden and name in self.blanks:
            self.blanks[name] = text
        return text

    def constant(self, module: str, name: str, value: Any) -> Code | None:
        if not isinstance(value, int | float | tuple | np.ndarray | np.number):
            return None
        if (module, name) not in self.shared:
            home, own = declarations.home_of(module, name)
            doc = declarations.docs_in(declarations.source_of(home)[0]).get(own)
            self.shared[module, name] = self.defined(home, own, value, doc)
        return self.shared[module, name]

    def share(self, record: Kind, name: str, table: Any) -> None:
        """Make one constant, for all bots, of a field that is an array and never changes."""
        doc = fields_of(record)[name][1]
        self.shared[record, name] = self.defined(record.__name__, name, table, doc)

    def defined(self, home: str, name: str, value: Any, doc: str | None) -> Code:
        if (kind := kind_of(type(value))) in (tuple, np.ndarray):
            element = (value := np.asarray(value)).dtype.type
            kind = Array(element if element is np.float32 else kind_of(element), value.shape, True)
        key, other = (home, name), f"{home.split('.')[-1]}_{name}"
        text = self.name(key, "constant", None, list(self.scopes), name, other)
        code = self.literal(value, kind)
        if np.ndim(value) == 1 and len(value) >= LONG_TABLE:
            form = "table" if "table" in self.forms else "constant"
            self.tables[key] = self.doc(doc) + self.typed(form, kind, text, code)
            self.constants[key] = self.typed("promise", kind, text) * ("promise" in self.forms)
            text = self.write("table_name", text)
        else:
            self.constants[key] = self.doc(doc) + self.typed("constant", kind, text, code)
        known = value if np.isscalar(value) else None
        return Code(text, kind, value=known, reads=code.reads | {key})
