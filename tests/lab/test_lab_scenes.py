"""Each scene, run for the 30 seconds in which it has to make its point, against its caption."""

import re
from pathlib import Path

import numpy as np
import pytest

from aimy.lab.race import Race
from aimy.lab.settings import LabSettings, Stage
from aimy.lab.verdict import State, verdict_on
from aimy.settings.clock import TICKS_A_SECOND
from aimy.settings.scenes import scenes

CLAIMS = {}
CORNERS = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])


def claim(check):
    CLAIMS[check.__name__.rstrip("_").replace("_", "-")] = check
    return check


def start(scene, **changes):
    return Race(LabSettings.staged(scene=scene, **changes))


def run(scene, **changes):
    race = start(scene, **changes)
    race.advance(round(30 * TICKS_A_SECOND * race.settings.speed))
    return race.racers


def classes(racer):
    return (racer.net.predict(CORNERS)[:, 0] > 0.5).astype(int).tolist()


def boundary_is_straight(racer):
    """Then the output is the same all along any line across its gradient."""
    first = racer.net.matrices[0][:, :2]
    is_linear = len(first) > 1
    gradient = racer.net.matrices[1][0, :-1] @ first if is_linear else first[0]
    along = np.array([-gradient[1], gradient[0]]) / np.linalg.norm(gradient)
    return np.ptp(racer.net.predict(0.4 + np.outer(np.linspace(-1, 1, 9), along))) < 1e-4


def stalled_because(racer, cause):
    verdict = verdict_on(racer)
    return verdict.state == State.STALLED and cause in verdict.sentence


@pytest.mark.parametrize("scene", scenes("lab"))
def test_a_scene_shows_what_its_caption_claims(scene):
    CLAIMS[scene](scene)


@claim
def bias(scene):
    def heights(**changes):
        """Of the line, at x₁ = 0 and x₁ = 1."""
        net, ys = start(scene, **changes).racers[0].net, np.linspace(-3, 3, 6001)
        return [ys[net.predict(np.column_stack([0 * ys + x, ys])).argmax()] for x in (0, 1)]

    assert heights() == pytest.approx([0.5, -0.5], abs=0.01)
    assert heights(weights="1,1,-1.5") == pytest.approx([1.5, 0.5], abs=0.01)
    assert heights(weights="2,1,-0.5") == pytest.approx([0.5, -1.5], abs=0.01)


@claim
def and_(scene):
    (racer,) = run(scene)
    assert classes(racer) == [0, 0, 0, 1]
    assert verdict_on(racer).state == State.LEARNED
    steps = list(iter(start(scene).racers[0].training.step, None))
    assert {(step.error.any(), step.change.any()) for step in steps} == {(0, 0), (1, 1)}
    assert {abs(change) for step in steps for change in step.change} == {0, 0.5}
    assert len(steps) <= 30 * start(scene).settings.speed


@claim
def xor_one_layer(scene):
    (racer,) = run(scene)
    assert np.equal(classes(racer), [0, 1, 1, 0]).sum() == 3
    assert stalled_because(racer, "no straight line parts")


@claim
def xor_linear(scene):
    (racer,) = run(scene)
    assert boundary_is_straight(racer)
    assert np.equal(classes(racer), [0, 1, 1, 0]).sum() == 3
    assert stalled_because(racer, "linear hidden units")


@claim
def xor_one_unit(scene):
    (racer,) = run(scene)
    assert boundary_is_straight(racer)
    assert np.equal(classes(racer), [0, 1, 1, 0]).sum() == 3
    assert stalled_because(racer, "one hidden unit")


@claim
def xor_two_units(scene):
    race = start(scene)
    (racer,) = race.racers
    while race.running:
        race.advance(1)
        assert verdict_on(racer).state != State.STALLED
    assert race.epoch <= 30 * TICKS_A_SECOND * race.settings.speed
    assert classes(racer) == [0, 1, 1, 0]
    sides = np.column_stack([CORNERS, np.ones(4)]) @ racer.net.matrices[0].T > 0
    assert len(np.unique(sides, axis=0)) == 3  # Two rows share the strip, and one is on each side.


@claim
def backprop(scene):
    race, seen = start(scene), []
    first = race.racers[0].net.weights.tolist()
    for _ in range(3):
        seen.append((race.stage, race.racers[0].net.weights.tolist() == first))
        race.next_stage()
    assert seen == [(Stage.FORWARD, True), (Stage.BACKWARD, True), (Stage.CHANGE, False)]


@claim
def hidden_units(scene):
    (three,), (two,) = run(scene), run(scene, layers="2")
    assert three.wrong(three.examples.test) <= 1 < 5 < two.wrong(two.examples.test)


@claim
def relu(scene):
    (racer,) = run(scene)
    assert racer.wrong(racer.examples.taught) == 0
    line = np.linspace((-2, -1), (3, 1), 200)
    outputs = racer.net.x_scaling.scaled(line) @ racer.net.matrices[0][:, :2].T
    sums = np.maximum(0, outputs + racer.net.matrices[0][:, 2]) @ racer.net.matrices[1][0, :-1]
    chances = 1 / (1 + np.exp(-sums - racer.net.weights[-1]))
    assert racer.net.predict(line)[:, 0] == pytest.approx(chances, abs=1e-4)


@claim
def features(scene):
    (squares,), (plain,) = run(scene), run(scene, feature=["x1", "x2"])
    assert squares.wrong(squares.examples.test) == 0
    assert plain.wrong(plain.examples.test) > 20


@claim
def softmax(scene):
    (racer,) = run(scene)
    assert racer.net.predict(racer.examples.test.x).sum(axis=1) == pytest.approx(1, abs=1e-5)
    assert racer.wrong(racer.examples.test) == 0


@claim
def l2(scene):
    (priced,), (free,) = run(scene), run(scene, l2=0)
    assert free.history.training == run("overfitting")[0].history.training
    assert priced.history.validation[-1] < free.history.validation[-1] / 2
    assert verdict_on(priced).brief == "settled"


@claim
def l1(scene):
    (racer,) = run(scene)
    names, weights = racer.net.feature_names, racer.net.weights
    assert (len(names), [names[n] for n in np.flatnonzero(weights[:-1])]) == (7, ["x₁·x₂"])


@claim
def inverse(scene):
    assert run(scene)[0].net.weights == pytest.approx([2.5, -1.5, 0], abs=0.02)


@claim
def local_minimum(scene):
    (racer,) = run(scene)
    assert stalled_because(racer, "local minimum")
    assert racer.net.shape.sizes == run("xor-two-units")[0].net.shape.sizes
    assert classes(run(scene, seed=start(scene).settings.seed + 1)[0]) == [0, 1, 1, 0]


@claim
def divergence(scene):
    (racer,) = run(scene)
    assert np.all(np.diff(racer.history.training) > 0)
    assert verdict_on(racer).state == State.DIVERGED
    assert "too high" in verdict_on(racer).sentence
    assert verdict_on(run(scene, rate=None)[0]).brief == "settled"


@claim
def overfitting(scene):
    (racer,) = run(scene)
    history, best = racer.history, racer.history.best_epoch - 1
    assert (len(racer.net.weights), len(racer.examples.taught.x)) == (673, 20)
    assert history.training[-1] < history.training[best] / 3
    assert history.validation[-1] > 2 * history.validation[best]
    assert verdict_on(racer).state == State.OVERFITTING


@claim
def early_stopping(scene):
    (stopped,), (free,) = run(scene), run("overfitting")
    taught, unseen = stopped.examples.taught, stopped.examples.validation
    assert verdict_on(stopped).brief == "stopped early"
    assert stopped.history.training == free.history.training[: stopped.history.epochs]
    assert taught.rms_error(stopped.net) > taught.rms_error(free.net)
    assert unseen.rms_error(stopped.net) < 0.75 * unseen.rms_error(free.net)


@claim
def batch_incremental(scene):
    incremental, batch = (np.array(racer.history.validation) for racer in run(scene))
    assert incremental[0] < 3 * batch[-1] < batch[0] / 30
    assert incremental[100:].std() > 100 * batch[100:].std()
    assert batch[-1] < incremental[100:].mean()


@claim
def quickprop_rprop(scene):
    batch, *others = racers = run(scene)
    assert len({racer.training.first_error for racer in racers}) == 1
    assert [classes(racer) for racer in racers] == [[0, 1, 1, 0]] * 3
    assert batch.done
    assert all(racer.history.epochs < batch.history.epochs / 5 for racer in others)


@claim
def spirals(scene):
    batch, *others = run(scene)
    assert len(others) == 3
    assert all(min(racer.history.training) < min(batch.history.training) / 2 for racer in others)


@claim
def evolution(scene):
    genetic, rprop = racers = run(scene)
    assert [verdict_on(racer).state for racer in racers] == [State.LEARNED] * 2
    assert genetic.history.epochs > rprop.history.epochs
    assert len(genetic.training.method.genomes) == 50


@claim
def evolution_spirals(scene):
    genetic, rprop = run(scene)
    spirals = rprop.examples.taught
    assert len(genetic.net.weights) == 337
    assert rprop.wrong(spirals) < 20 < 50 < genetic.wrong(spirals)


@claim
def ballistic(scene):
    (bent,), (straight,) = run(scene), run(scene, layers="0")
    unseen = bent.examples.validation
    assert unseen.rms_error(straight.net) > 1.8 * unseen.rms_error(bent.net)


@pytest.mark.parametrize("mode", ["lab", "watch"])
def test_the_manual_gives_the_command_of_every_scene_and_of_no_other(mode):
    manual = (Path(__file__).parents[2] / "docs/teaching.md").read_text(encoding="utf-8")
    assert set(re.findall(rf"aimy {mode} --scene ([\w-]+)", manual)) == set(scenes(mode))
