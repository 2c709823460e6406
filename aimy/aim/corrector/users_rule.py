"""How a kernel calls a rule that a user has written in Python. `bots/user_rule.py` answers."""

from enum import IntEnum

from aimy.kernel.jit import kernel, plug_kernel
from aimy.kernel.plug import Plug, call


class Verb(IntEnum):
    REQUEST = 0
    OBSERVE = 1
    COPY = 2


class UsersRule:
    plug: Plug
    is_copy: bool
    """Whether the call is for a copy of the user's object, on which a figure is being taken."""
    verb: Verb
    degrees: float
    """The argument, and then the answer."""
    limited: bool


class Mailbox:
    """A learner may be copied anywhere, so its call is left here, where Python knows to look."""

    callback: Plug
    letter: UsersRule


@kernel
def ask_user(rule: UsersRule, verb: Verb, degrees: float, limited: bool) -> float:
    rule.verb, rule.degrees, rule.limited = verb, degrees, limited
    call(rule.plug, rule, rule, rule)
    return rule.degrees


@plug_kernel
def deliver(mailbox: Mailbox, rule: UsersRule, _: UsersRule, __: UsersRule) -> None:
    mailbox.letter = rule
    call(mailbox.callback, rule, rule, rule)
    rule.degrees = mailbox.letter.degrees
