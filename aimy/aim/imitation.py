"""The lecture's forward approximation: a network that learns to turn as a body does."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from aimy.kernel.records import Floats
from aimy.nn.mlp import MLP
from aimy.nn.training import train

WIDEST_REQUEST = 90.0
SAMPLE_TURNS = 4000


class Turns(Protocol):
    def turn(self, request: float) -> float: ...


class Imitation:
    """A stand-in for a body, batch-trained on its answers to random requests.

    With no `hidden` layer sizes it is a perceptron, which suits the lecture body. It has learned
    what the body does on average, so it turns without the body's noise.
    """

    def __init__(self, body: Turns, hidden: Sequence[int] = (), seed: int = 0) -> None:
        self.net = MLP([2, *hidden, 1], skip=True, seed=seed)
        requests, previous, actual = random_turns(body, SAMPLE_TURNS, seed)
        x, trainer = np.column_stack([requests, previous]), "rprop" if hidden else "batch"
        self.history = train(self.net, x, actual, trainer, seed=seed)
        self.last_turn = 0.0

    def turn(self, request: float) -> float:
        """Ask for a turn, and get the turn that the body would make. Both are in degrees."""
        self.last_turn = float(self.net.predict([request, self.last_turn])[0])
        return self.last_turn

    @property
    def weights(self) -> tuple[float, float]:
        """On the request and the previous turn, over 45°. For the lecture body, α and 1 − α."""
        rest, pushed, carried = self.net.predict([[0, 0], [45, 0], [0, 45]]).ravel().tolist()
        return (pushed - rest) / 45, (carried - rest) / 45


def random_turns(body: Turns, count: int, seed: int) -> tuple[Floats, Floats, Floats]:
    """Drive a body with random requests. Gives them, the turn before each, and the turn made."""
    requests = np.random.default_rng(seed).uniform(-WIDEST_REQUEST, WIDEST_REQUEST, count + 1)
    turns = np.array([body.turn(request) for request in requests.tolist()])
    return requests[1:], turns[:-1], turns[1:]
