"""Aimy's speed against FANN, scikit-learn, PyTorch, padasip and ViZDoom, on one core, in one run.

    apt-get install libfann-dev
    pip install scikit-learn torch padasip vizdoom psutil
    python scripts/peers.py              # or only some: python scripts/peers.py adam view

Each row gives every contestant the same work in the same number of calls from Python. They take
turns, are timed by the processor time that they use, and are given their best round. Where a peer
can be run in several ways, its fastest counts.
"""

import os
import sys
import time
import warnings
from collections.abc import Callable, Iterable
from contextlib import chdir
from functools import partial
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import padasip
import psutil
import torch
import vizdoom
from peers_fann import SIGMOID_SYMMETRIC, SIGMOID_SYMMETRIC_STEPWISE, Fann
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import SGDRegressor
from sklearn.neural_network import MLPRegressor
from threadpoolctl import threadpool_limits

from aimy import Corrector, TurningModel
from aimy.bench.speed.suite import first_person_view as view_case
from aimy.bots.table import new_bot
from aimy.files.tables import Row, print_tables
from aimy.kernel.records import Floats
from aimy.match.match import Match
from aimy.nn import MLP, train
from aimy.settings.match import MatchSettings

ROWS, EPOCHS, RATE, ROUNDS = 20_000, 40, 0.01, 5
TURNS, FRAMES, TICKS = 5000, 200, 20_000
SHAPES = ([2, 8, 1], [16, 32, 2], [24, 64, 64, 4], [30, 50, 40, 2])
WIDTHS = ([14, 28, 1], [24, 116, 72, 3], [36, 226, 234, 2])
CALLS = 1000
OUTCLASSED = 4
"""A contestant so many times slower than the best peer stops after its second round."""
ADAM_EPOCHS, ADAM_BATCH, PREDICTED = 8, 200, 12_000
FILTERS = {
    "delta": partial(padasip.filters.FilterLMS, mu=0.1),
    "nlms": partial(padasip.filters.FilterNLMS, mu=0.5),
    "rls": partial(padasip.filters.FilterRLS, mu=1.0),
}

Contestants = list[tuple[str, Callable[[], object]]]


def race(experiment: str, case: str, work: float, contestants: Contestants) -> Row:
    """Work a second for each name, and Aimy's lead over the best peer."""
    speeds = dict.fromkeys((name for name, _ in contestants), 0.0)
    engines = psutil.Process().children()
    for number in range(ROUNDS):
        for name, run in contestants:
            start = _processor_time(engines)
            run()
            speeds[name] = max(speeds[name], work / (_processor_time(engines) - start))
        best = max(speed for name, speed in speeds.items() if name != "aimy")
        if number:  # The first round may have gone on compiling.
            contestants = [each for each in contestants if speeds[each[0]] > best / OUTCLASSED]
    lead = speeds["aimy"] / best
    return {"experiment": experiment, "case": case} | speeds | {"times_the_best_peer": lead}


def batch_training(sizes: list[int]) -> Row:
    """Whole-table gradient descent in single precision. Aimy's time includes its set-up."""
    x, y = _table(sizes[0], sizes[-1])
    ours = partial(_train_new, sizes, x, y, "batch", rate=RATE, epochs=EPOCHS)
    scikit = MLPRegressor(
        hidden_layer_sizes=sizes[1:-1],
        activation="tanh",
        solver="sgd",
        alpha=0,
        batch_size=ROWS,
        learning_rate_init=RATE,
        momentum=0,
        max_iter=EPOCHS,
        n_iter_no_change=EPOCHS,
        shuffle=False,
    )
    contestants: Contestants = [
        ("aimy", ours),
        ("scikit-learn", partial(scikit.fit, x, y.squeeze())),
        ("pytorch", _torch_training(sizes, x, y, partial(torch.optim.SGD, lr=RATE), EPOCHS, ROWS)),
    ]
    for hidden in (SIGMOID_SYMMETRIC, SIGMOID_SYMMETRIC_STEPWISE):
        contestants.append(("fann", partial(Fann(sizes, x, y, RATE, hidden).train, EPOCHS)))
    case = "-".join(map(str, sizes))
    return race("Batch training, M rows/s", case, ROWS * EPOCHS / 1e6, contestants)


def adam_training(sizes: list[int]) -> Row:
    """In single precision, at scikit-learn's usual batch size. Aimy's time includes its set-up."""
    x, y = _table(sizes[0], sizes[-1])
    ours = partial(_train_new, sizes, x, y, "adam", epochs=ADAM_EPOCHS, batch_size=ADAM_BATCH)
    theirs = partial(_scikit_adam(sizes).fit, x, y.squeeze())
    contestants: Contestants = [("aimy", ours), ("scikit-learn", theirs)]
    adam = partial(torch.optim.Adam, fused=True)
    contestants.append(("pytorch", _torch_training(sizes, x, y, adam, ADAM_EPOCHS, ADAM_BATCH)))
    return race("Adam, M rows/s", "-".join(map(str, sizes)), ROWS * ADAM_EPOCHS / 1e6, contestants)


def prediction(sizes: list[int], singly: bool) -> Row:
    """Single precision, in which the peers are quickest. Only Aimy also scales the rows."""
    x, y = _table(sizes[0], sizes[-1])
    net, scikit = MLP(sizes), _scikit_adam(sizes).fit(x[:CALLS], y[:CALLS].squeeze())
    train(net, x[:CALLS], y[:CALLS], epochs=1)
    tables = list(x[:CALLS, None]) if singly else [x[:PREDICTED]] * 10
    module, tensors = _torch_network(sizes), list(map(torch.from_numpy, tables))
    contestants: Contestants = [
        ("aimy", lambda: [net.predict(table) for table in tables]),
        ("scikit-learn", lambda: [scikit.predict(table) for table in tables]),
        ("pytorch", torch.inference_mode()(lambda: [module(table) for table in tensors])),
    ]
    experiment = f"Predicting {'one row' if singly else f'{PREDICTED:,} rows'} a call, M rows/s"
    return race(experiment, "-".join(map(str, sizes)), sum(map(len, tables)) / 1e6, contestants)


def incremental_training(shuffle: bool) -> Row:
    """The delta rule on one linear unit with two inputs."""
    (x, y), epochs = _table(2, 1), 10 * EPOCHS
    settings = {"rate": RATE, "decay": "none", "epochs": epochs, "shuffle": shuffle}
    ours = partial(_train_new, [2, 1], x, y, "incremental", **settings)
    scikit = SGDRegressor(
        penalty=None,
        learning_rate="constant",
        eta0=RATE,
        max_iter=epochs,
        tol=None,
        shuffle=shuffle,
    )
    contestants: Contestants = [("aimy", ours)]
    for kind in (np.float32, np.float64):
        contestants.append(("scikit-learn", partial(scikit.fit, x.astype(kind), y.ravel())))
    case = "shuffled" if shuffle else "in order"
    return race("Incremental training, M updates/s", case, ROWS * epochs / 1e6, contestants)


def live_correction(rule: str) -> Row:
    """One request and one update from Python, with learning on, over the same recorded turns."""
    body, corrector, turns = TurningModel(), Corrector(rule, decay="none"), []
    for desired in np.random.default_rng(0).uniform(-45, 45, TURNS).tolist():
        request = corrector.request(desired)
        corrector.observe(actual := body.turn(request))
        turns.append((desired, request, actual))
    desires, requests, actuals = np.array(turns).T / 45
    asked, swapped = (np.c_[now, np.roll(actuals, 1), np.ones(TURNS)] for now in (desires, actuals))
    arrays = list(zip(asked, requests.tolist(), swapped, strict=True))

    def ours() -> None:
        corrector = Corrector(rule, decay="none")
        for desired, _, actual in turns:
            corrector.request(desired)
            corrector.observe(actual)

    def theirs() -> None:
        peer = FILTERS[rule](n=3, w="zeros")
        for question, request, pair in arrays:
            peer.predict(question)
            peer.adapt(request, pair)

    return race(
        "Request and observe, M/s", rule, TURNS / 1e6, [("aimy", ours), ("padasip", theirs)]
    )


def first_person_view(size: str) -> Row:
    """Frames of colour at 1280×720 that reach Python, while the fighter runs about."""
    render, _ = view_case(size, 0)
    contestants: Contestants = [("aimy", lambda: [render() for _ in range(FRAMES)])]
    formats = vizdoom.ScreenFormat
    # Once a block this large is freed, malloc keeps such memory, and ViZDoom's frames come quicker.
    np.ones(30_000_000, np.uint8)
    for colours in (formats.RGB24, formats.BGRA32, formats.CRCGCB):
        contestants.append(("vizdoom", partial(_doom("deathmatch", colours), FRAMES, 1)))
    return race("First-person view, frames/s", "1280×720", FRAMES, contestants)


def headless_ticks(ticks_a_call: int) -> Row:
    """A duel of two Aimys that learn, beside ViZDoom's one agent in its lightest scenario."""
    settings, calls = MatchSettings(trained=False, decay="none"), TICKS // ticks_a_call
    match = Match(settings, 0)
    for _ in range(2):
        match.join(new_bot("aimy", settings, match.next_rng())).traits.immortal = True

    def ours() -> None:
        for _ in range(calls):
            match.advance(ticks_a_call)

    theirs = partial(_doom("basic", None), calls, ticks_a_call)
    contestants: Contestants = [("aimy", ours), ("vizdoom", theirs)]
    return race("Headless, M ticks/s", f"{ticks_a_call:,} a call", TICKS / 1e6, contestants)


def _processor_time(engines: list[psutil.Process]) -> float:
    """With that of ViZDoom's engines, which are processes of their own."""
    return time.process_time() + sum(sum(engine.cpu_times()[:2]) for engine in engines)


def _doom(scenario: str, colours: Any) -> Callable[[int, int], None]:
    """With no format for its colours, it draws nothing."""
    game, with_frames = vizdoom.DoomGame(), colours is not None
    game.load_config(str(Path(vizdoom.scenarios_path) / f"{scenario}.cfg"))
    game.set_doom_config_path(str(Path("doom.ini").resolve()))
    game.set_window_visible(False)
    game.set_episode_timeout(0)
    sizes = vizdoom.ScreenResolution
    game.set_screen_resolution(sizes.RES_1280X720 if with_frames else sizes.RES_160X120)
    if with_frames:
        game.set_screen_format(colours)
    game.set_available_buttons([vizdoom.Button.MOVE_FORWARD, vizdoom.Button.TURN_LEFT])
    game.init()

    def step(calls: int, ticks_a_call: int) -> None:
        for call in range(calls):
            if game.is_episode_finished():
                game.new_episode()
            game.set_action([True, call % 40 < 15])
            game.advance_action(ticks_a_call, with_frames)
            if with_frames:
                game.get_state()

    return step


def _scikit_adam(sizes: list[int]) -> MLPRegressor:
    return MLPRegressor(
        hidden_layer_sizes=sizes[1:-1],
        activation="tanh",
        alpha=0,
        batch_size=ADAM_BATCH,
        max_iter=ADAM_EPOCHS,
    )


def _train_new(sizes: list[int], x: Floats, y: Floats, trainer: str, **settings: Any) -> None:
    train(MLP(sizes), x, y, trainer, validation=0, **settings)


def _table(inputs: int, outputs: int) -> tuple[Floats, Floats]:
    random = np.random.default_rng(0)
    x = random.normal(size=(ROWS, inputs))
    y = np.tanh(x @ random.normal(size=(inputs, outputs)))
    return x.astype(np.float32), y.astype(np.float32)


def _torch_network(sizes: list[int]) -> torch.nn.Module:
    parts = [part for pair in pairwise(sizes) for part in (torch.nn.Linear(*pair), torch.nn.Tanh())]
    return torch.nn.Sequential(*parts[:-1])


def _torch_training(
    sizes: list[int], x: Floats, y: Floats, method: Any, epochs: int, batch: int
) -> Callable[[], None]:
    """Its batches are cut beforehand, and never shuffled."""
    net, inputs, targets = _torch_network(sizes), torch.tensor(x), torch.tensor(y)
    optimiser = method(net.parameters())
    batches = list(zip(inputs.split(batch), targets.split(batch), strict=True))

    def run() -> None:
        for some, wanted in batches * epochs:
            optimiser.zero_grad()
            torch.nn.functional.mse_loss(net(some), wanted).backward()
            optimiser.step()

    return run


EXPERIMENTS: dict[str, tuple[Callable[[Any], Row], Iterable[Any]]] = {
    "batch": (batch_training, SHAPES),
    "adam": (adam_training, WIDTHS),
    "predict": (partial(prediction, singly=False), WIDTHS),
    "predict-one": (partial(prediction, singly=True), WIDTHS),
    "incremental": (incremental_training, (True, False)),
    "correct": (live_correction, FILTERS),
    "headless": (headless_ticks, (1, 1000)),
    "view": (first_person_view, ["720p"]),
}

if __name__ == "__main__":
    warnings.simplefilter("ignore", ConvergenceWarning)
    torch.set_num_threads(1)
    os.sched_setaffinity(0, {0})  # ViZDoom's engine is a second process, which inherits this.
    with threadpool_limits(1), TemporaryDirectory() as folder, chdir(folder):
        for name, (measure, variants) in EXPERIMENTS.items():
            if name in (sys.argv[1:] or EXPERIMENTS):
                print_tables([measure(variant) for variant in variants])
