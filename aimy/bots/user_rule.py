"""A user's own corrector: a plain Python class with `request` and `observe`."""

from contextlib import suppress
from copy import deepcopy
from inspect import signature
from typing import Any

from aimy.aim.corrector.learner import LARGEST_REQUEST, Learner
from aimy.aim.corrector.users_rule import Mailbox, Verb, deliver
from aimy.bots.table import USER_BOTS
from aimy.bots.user import _blamed_on
from aimy.kernel.plug import Callback, Connection
from aimy.kernel.records import columns, new_rows
from aimy.settings.aim import Rule
from aimy.settings.base import InputError


class UserRules:
    """Gives each of some learners an object of the user's class, for as long as this is kept.

    With a rule of Aimy's own it does nothing.
    """

    def __init__(self, rule: Rule, *learners: Learner) -> None:
        self._name = str(rule)
        self._axes = [_Axis(self._name, learner) for learner in learners if rule.is_users]

    def raise_error(self) -> None:
        """A kernel cannot be stopped, so what the user's code raised in it waits until now."""
        for axis in self._axes:
            if axis.error:
                with _blamed_on(self._name):
                    raise axis.error


class _Axis:
    def __init__(self, name: str, learner: Learner) -> None:
        if name not in USER_BOTS:
            raise InputError(f"{name} is code, which runs only if --rule names it")
        kind = USER_BOTS[name]
        for method in ("request", "observe"):
            if not callable(getattr(kind, method, None)):
                raise InputError(f"{name} needs request(desired) and observe(actual): no {method}")
        with _blamed_on(name):
            self._own = self._copy = kind()
            self._takes_limited = "limited" in signature(self._own.observe).parameters
        self.error: BaseException | None = None
        mailboxes, rule = new_rows(Mailbox, 1), learner.user
        self._calls = columns(mailboxes)["letter"][["is_copy", "verb", "degrees", "limited"]]
        self._answers = self._calls["degrees"]
        self._callback = Callback(mailboxes[0].callback, self._answer)
        self._connection = Connection(rule.plug, deliver, mailboxes, rule, rule, rule)

    def _answer(self) -> None:
        """After an error, requests pass through until it has been raised."""
        try:
            if self.error:
                return
            is_copy, verb, degrees, limited = self._calls.item()
            own = self._copy if is_copy else self._own
            if verb == Verb.REQUEST:
                self._answers[0] = _angle(own.request(degrees))
            elif verb == Verb.COPY:
                self._copy = deepcopy(self._own)
            elif self._takes_limited:
                own.observe(degrees, limited=limited)
            else:
                own.observe(degrees)
        except BaseException as error:
            self.error = error


def _angle(answer: Any) -> float:
    """A rule that runs away is measured like any other, so a huge request is only cut down."""
    with suppress(TypeError, ValueError):
        if abs(answer) >= 0.0:
            return max(-LARGEST_REQUEST, min(LARGEST_REQUEST, float(answer)))
    raise InputError(f"request must return a number of degrees, not {answer!r:.60}")
