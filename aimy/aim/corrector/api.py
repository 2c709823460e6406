"""The body and the corrector as Python objects, each for one axis."""

from typing import Any

from aimy.aim.body import Body, build_body, turn
from aimy.aim.corrector.learner import (
    LARGEST_REQUEST,
    AxisCorrector,
    Learner,
    build_learner,
    observe,
    request_by_rule,
    weights_of,
)
from aimy.kernel.jit import kernel
from aimy.kernel.records import new_rows
from aimy.kernel.rng import new_rng
from aimy.settings.aim import BodySettings, Figures, LearnerSettings, Rule
from aimy.settings.base import InputError, Seeded


class TurningModel:
    """A view that turns with friction and momentum.

        actual(t) = α·β(u)·g(u)·u + (1 − α)·actual(t − 1)

    `kind` is "lecture" (g = 1), "ballistic", or a game's body such as "delayed" or "spring". β
    strays from 1 by up to `noise`: with each request if `wobble` is "cosine", and once, by `seed`,
    if it is "fixed". Further keywords are figures to add, such as `delay=3` or `dead_zone=2`.
    """

    def __init__(
        self,
        alpha: float = 0.4,
        noise: float = 0.1,
        kind: str = "lecture",
        *,
        wobble: str = "cosine",
        seed: int = 0,
        **figures: float,
    ) -> None:
        given = Figures.fitted(figures)
        settings = BodySettings.of(given, alpha=alpha, noise=noise, body=kind, wobble=wobble)
        settings.refuse(settings.unused_by_body(), ["alpha"])
        self._rows = new_rows(Body, 1)
        build_body(self._rows[0], settings, settings.alpha, new_rng(Seeded.of(seed=seed).seed))

    def turn(self, request: float) -> float:
        """Ask for a turn, and get the turn that is made. Both are in degrees."""
        if not abs(request) <= LARGEST_REQUEST:
            raise _not_an_angle("request", request)
        return _turn(self._rows, float(request))


class Corrector:
    """Learns, while it is used, what to request of a body to get the turn that you desire.

    Call `request`, send its answer to the body, then call `observe` with the turn that was made.
    A new corrector passes requests through. `rule` is "mpc", which learns the bodies of real games,
    or "rls", "delta", "nlms" or "mlp", which learn the lecture's. Further keywords are the fields
    of `LearnerSettings`, such as `decay` and `wake`.
    """

    def __init__(self, rule: str | Rule = "mpc", **settings: Any) -> None:
        self._rows = new_rows(AxisCorrector, 1)
        learning = LearnerSettings.of(rule=rule, **settings)
        learning.refuse(learning.unused(), ["previous_turn"])
        build_learner(self.learner, learning)

    def request(self, desired: float) -> float:
        """The request that should turn the body by this many degrees.

        That is how far the view is from where it should be. If the body answers late, the mpc rule
        allows for the requests that are still under way.
        """
        if not abs(desired) <= LARGEST_REQUEST:
            raise _not_an_angle("desired turn", desired)
        return _request(self._rows, float(desired))

    def observe(self, actual: float, limited: bool = False) -> None:
        """Learn from the turn that was made. Say `limited` if a stop or a rate limit cut it short.

        Raises `InputError` on the turn at which learning diverges.
        """
        if not abs(actual) <= LARGEST_REQUEST:
            raise _not_an_angle("actual turn", actual)
        if _observe(self._rows, float(actual), bool(limited)):
            raise InputError(
                f"learning diverged at rate {self.learner.rate:g}; requests now pass through"
            )

    @property
    def axis(self) -> AxisCorrector:
        return self._rows[0]

    @property
    def learner(self) -> Learner:
        return self._rows[0].learner

    @property
    def weights(self) -> tuple[float, ...]:
        """On the desired turn, the previous turn and the bias. Ideally 1/α, −(1 − α)/α and 0.

        With the mlp rule these are the skip links, to which `learner.hidden` adds. The mpc rule
        works them out from its model.
        """
        return weights_of(self.learner)

    @property
    def frozen(self) -> bool:
        return bool(self.learner.frozen)


def _not_an_angle(name: str, value: float) -> InputError:
    return InputError(f"the {name} must be finite and within ±{LARGEST_REQUEST:,.0f}°, not {value}")


@kernel
def _turn(bodies: list[Body], request: float) -> float:
    return turn(bodies[0], request)


@kernel
def _request(axes: list[AxisCorrector], desired: float) -> float:
    learner, memory = axes[0].learner, axes[0].memory
    return request_by_rule(learner, memory, desired, 1.0)


@kernel
def _observe(axes: list[AxisCorrector], actual: float, limited: bool) -> bool:
    """Whether learning diverged on this turn."""
    learner = axes[0].learner
    was_sound = not learner.diverged
    observe(learner, axes[0].memory, actual, limited)
    return was_sound and learner.diverged
