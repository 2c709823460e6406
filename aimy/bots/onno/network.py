"""A network that lives in a bot's mind, with the examples that it learns from during a match.

fill network.example.inputs, call run_forward(network), read network.outputs
store_example(network, example)        once hindsight has filled in the example's targets
while replay_example(network):         a few old examples each turn
    set network.slopes from network.outputs and network.example.targets
"""

from typing import Annotated

from aimy.kernel.jit import kernel, vector_kernel
from aimy.kernel.records import Bounds, Learned, Only, Portion, Saved, Singles
from aimy.kernel.rng import Rng, uniform
from aimy.nn.layers import Layer, by_layer, matrices
from aimy.nn.mlp import MLP
from aimy.nn.row import add_gradient, backward, forward
from aimy.nn.steps import adam_step

MOST_INPUTS, MOST_OUTPUTS, MOST_TARGETS = 176, 32, 4
MOST_LAYERS, MOST_UNITS, MOST_SIGNALS, MOST_WEIGHTS = 4, 128, 512, 40_000
EXAMPLES_KEPT = 4096
Weights = Annotated[Singles, MOST_WEIGHTS, Saved(used=("weight_count",))]
LEARNING = Only(lambda network: network.rate > 0)
LARGEST_BUDGET = 100
BATCH = 16
"""Examples to a step of Adam."""


class Example:
    inputs: Annotated[Singles, MOST_INPUTS]
    targets: Annotated[Singles, MOST_TARGETS]


class Network:
    """`weight_matrices` and `activations` give what there is to draw."""

    rate: Learned[Portion]
    """With 0 it neither learns nor keeps examples."""
    weights: Weights
    gradient: Annotated[Weights, LEARNING]
    means: Annotated[Weights, LEARNING]
    squares: Annotated[Weights, Bounds(low=0), LEARNING]
    signals: Annotated[Singles, MOST_SIGNALS]
    deltas: Annotated[Singles, MOST_SIGNALS]
    layers: Annotated[list[Layer], MOST_LAYERS]
    layer_count: int
    weight_count: int
    input_count: int
    example: Example
    outputs: Annotated[Singles, MOST_OUTPUTS]
    slopes: Annotated[Singles, MOST_OUTPUTS]
    rng: Learned[Rng]
    examples_a_turn: int
    """How many it studies in a turn. With 0 it still remembers, but does not learn."""
    studied_this_turn: int
    replay_budget: Learned[int]
    """How many it has yet to study. Each new one earns a turn's worth."""
    studied: Learned[int]
    stored: Learned[int]
    """Of all examples ever. Example n is row n % EXAMPLES_KEPT of the replay buffer, below."""
    inputs: Annotated[Singles, EXAMPLES_KEPT, MOST_INPUTS, Saved(used=("stored", "input_count"))]
    targets: Annotated[Singles, EXAMPLES_KEPT, MOST_TARGETS, Saved(used=("stored",))]


def set_weights(network: Network, net: MLP) -> None:
    """It reads only as many inputs as the net has, so one from before an input was added works."""
    network.layer_count, network.weight_count = len(net.layers), len(net.weights)
    network.layers[: network.layer_count] = net.layers
    network.weights[: network.weight_count] = net.weights
    network.input_count = net.inputs


def weight_matrices(network: Network) -> list[Singles]:
    """A view of each layer's weights: a row a unit; skip links first, and the bias last."""
    return matrices(network.layers[: network.layer_count], network.weights[: network.weight_count])


def activations(network: Network) -> list[Singles]:
    """A view of the inputs, each hidden layer and the outputs, for the latest example."""
    layers = network.layers[: network.layer_count]
    return [network.signals[: network.input_count], *by_layer(layers, network.signals)]


@vector_kernel
def run_forward(network: Network) -> None:
    layers, signals = network.layers[: network.layer_count], network.signals[:]
    for i in range(layers[0].inputs):
        signals[i] = network.example.inputs[i]
    forward(layers, network.weights[:], signals)
    last = layers[network.layer_count - 1]
    for unit in range(last.units):
        network.outputs[unit] = signals[last.first_unit + unit]


@vector_kernel
def _copy(to: Singles, values: Singles) -> None:
    for i in range(len(values)):
        to[i] = values[i]


@kernel
def store_example(network: Network, example: Example) -> None:
    row = network.stored % EXAMPLES_KEPT
    _copy(network.inputs[row], example.inputs[:])
    _copy(network.targets[row], example.targets[:])
    network.stored += 1
    network.replay_budget = min(network.replay_budget + network.examples_a_turn, LARGEST_BUDGET)


@kernel
def replay_example(network: Network) -> bool:
    """Learn from the slopes of the last example, if there was one in this turn. Then answer an old
    one, drawn at random, unless the turn's study is over."""
    if network.studied_this_turn > 0:
        _backpropagate(network)
    is_over = network.studied_this_turn >= network.examples_a_turn or network.replay_budget == 0
    if is_over or network.stored < BATCH:
        network.studied_this_turn = 0
        return False
    network.studied_this_turn += 1
    network.replay_budget -= 1
    # An enemy's habits change, so half of the draws are from the newest eighth.
    age = int(min(network.stored, EXAMPLES_KEPT) * uniform(network.rng, 0.0, 1.0) ** 3)
    row = (network.stored - 1 - age) % EXAMPLES_KEPT
    _copy(network.example.inputs[:], network.inputs[row, : network.input_count])
    _copy(network.example.targets[:], network.targets[row])
    run_forward(network)
    return True


@vector_kernel
def _backpropagate(network: Network) -> None:
    """Backpropagate the slopes. Once a batch is complete, take a step."""
    layers = network.layers[: network.layer_count]
    signals, deltas = network.signals[:], network.deltas[:]
    weights, gradient = network.weights[: network.weight_count], network.gradient[:]
    last = layers[network.layer_count - 1]
    for unit in range(last.units):
        deltas[last.first_unit + unit] = network.slopes[unit]
    backward(layers, weights, signals, deltas)
    add_gradient(layers, signals, deltas, 1.0 / BATCH, gradient)
    network.studied += 1
    if network.studied % BATCH == 0:
        rate, steps = network.rate, network.studied // BATCH
        adam_step(weights, gradient, network.means[:], network.squares[:], rate, steps)
        for i in range(len(weights)):
            gradient[i] = 0.0
