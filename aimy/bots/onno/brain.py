"""A network that lives in a bot's mind, with the examples that it learns from during a match.

fill brain.question.inputs, call answer(brain), read brain.outputs
remember(brain, example)        once hindsight has filled in the example's targets
while recall(brain):            a fixed number of old examples each turn
    set brain.slopes from brain.outputs and brain.question.targets; absorb(brain, 1)
"""

from typing import Annotated

from aimy.kernel.jit import kernel, vector_kernel
from aimy.kernel.records import Singles
from aimy.kernel.rng import Rng, fork_rng, uniform
from aimy.nn.layers import Layer, matrices, signal_count
from aimy.nn.mlp import MLP
from aimy.nn.row import add_gradient, backward, forward
from aimy.nn.steps import adam_step

MOST_INPUTS, MOST_OUTPUTS, MOST_TARGETS = 160, 32, 4
MOST_LAYERS, MOST_SIGNALS, MOST_WEIGHTS = 4, 512, 32_768
EXAMPLES_KEPT = 4096
BATCH = 16
"""Examples to a step of Adam."""


class Example:
    inputs: Annotated[Singles, MOST_INPUTS]
    targets: Annotated[Singles, MOST_TARGETS]


class Brain:
    """`weight_matrices` and `activations` give what there is to draw."""

    weights: Annotated[Singles, MOST_WEIGHTS]
    gradient: Annotated[Singles, MOST_WEIGHTS]
    means: Annotated[Singles, MOST_WEIGHTS]
    squares: Annotated[Singles, MOST_WEIGHTS]
    signals: Annotated[Singles, MOST_SIGNALS]
    deltas: Annotated[Singles, MOST_SIGNALS]
    layers: Annotated[list[Layer], MOST_LAYERS]
    layer_count: int
    weight_count: int
    question: Example
    outputs: Annotated[Singles, MOST_OUTPUTS]
    slopes: Annotated[Singles, MOST_OUTPUTS]
    rng: Rng
    rate: float
    examples_a_turn: int
    """How many it studies in a turn. With 0 it still remembers, but does not learn."""
    studied_this_turn: int
    studied: int
    remembered: int
    """Of all examples ever. Example n is kept at n % EXAMPLES_KEPT."""
    examples: Annotated[list[Example], EXAMPLES_KEPT]


def build_brain(brain: Brain, net: MLP, rate: float, examples_a_turn: int, rng: Rng) -> None:
    brain.layer_count, brain.weight_count = len(net.layers), len(net.weights)
    brain.layers[: brain.layer_count] = net.layers
    brain.weights[: brain.weight_count] = net.weights
    brain.rate, brain.examples_a_turn = rate, examples_a_turn
    fork_rng(brain.rng, rng)


def weight_matrices(brain: Brain) -> list[Singles]:
    """A view of each layer's weights: a row a unit; skip links first, and the bias last."""
    return matrices(brain.layers[: brain.layer_count], brain.weights[: brain.weight_count])


def activations(brain: Brain) -> list[Singles]:
    """A view of the inputs, each hidden layer and the outputs, for the latest question."""
    layers = brain.layers[: brain.layer_count]
    signals = brain.signals[: signal_count(layers)]
    return [signals[: layers[0].inputs], *(signals[x.first_unit :][: x.units] for x in layers)]


@vector_kernel
def answer(brain: Brain) -> None:
    layers, signals = brain.layers[: brain.layer_count], brain.signals[:]
    for i in range(layers[0].inputs):
        signals[i] = brain.question.inputs[i]
    forward(layers, brain.weights[:], signals)
    last = layers[brain.layer_count - 1]
    for unit in range(last.units):
        brain.outputs[unit] = signals[last.first_unit + unit]


@kernel
def remember(brain: Brain, example: Example) -> None:
    brain.examples[brain.remembered % EXAMPLES_KEPT] = example
    brain.remembered += 1


@kernel
def recall(brain: Brain) -> bool:
    """Answer an old example, drawn at random, unless this turn's study is over."""
    if brain.studied_this_turn >= brain.examples_a_turn or brain.remembered < BATCH:
        brain.studied_this_turn = 0
        return False
    brain.studied_this_turn += 1
    # An enemy's habits change, so half of the draws are from the newest eighth.
    age = int(min(brain.remembered, EXAMPLES_KEPT) * uniform(brain.rng, 0.0, 1.0) ** 3)
    brain.question = brain.examples[(brain.remembered - 1 - age) % EXAMPLES_KEPT]
    answer(brain)
    return True


@vector_kernel
def absorb(brain: Brain, keenness: float) -> None:
    """Backpropagate the slopes. Once a batch is complete, step at a share of the rate."""
    layers, signals, deltas = brain.layers[: brain.layer_count], brain.signals[:], brain.deltas[:]
    weights, gradient = brain.weights[: brain.weight_count], brain.gradient[:]
    last = layers[brain.layer_count - 1]
    for unit in range(last.units):
        deltas[last.first_unit + unit] = brain.slopes[unit]
    backward(layers, weights, signals, deltas)
    add_gradient(layers, signals, deltas, 1.0 / BATCH, gradient)
    brain.studied += 1
    if brain.studied % BATCH == 0:
        rate, steps = keenness * brain.rate, brain.studied // BATCH
        adam_step(weights, gradient, brain.means[:], brain.squares[:], rate, steps)
        for i in range(len(weights)):
            gradient[i] = 0.0
