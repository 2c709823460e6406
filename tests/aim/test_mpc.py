"""The default corrector, on bodies that share no code with Aimy's own."""

import itertools
import math
import random

import numpy as np
import pytest

from aimy import Corrector, InputError, TurningModel, load, save
from aimy.aim.corrector.mpc.linear import Equations, solve
from aimy.kernel.records import new


def clamp(value, limit):
    return max(-limit, min(limit, value))


def lag(alpha, acceleration=math.inf, speed=math.inf):
    def make():
        turn = 0.0

        def stage(request):
            nonlocal turn
            turn = clamp(turn + clamp(alpha * (request - turn), acceleration), speed)
            return turn

        return stage

    return make


def taps(*weights):
    def make():
        past = [0.0] * len(weights)

        def stage(request):
            past[:] = [request, *past[:-1]]
            return float(np.dot(past, weights))

        return stage

    return make


def delay(turns):
    return taps(*[0] * turns, 1)


def spring(stiffness, damping):
    def make():
        stretch = speed = 0.0

        def stage(request):
            nonlocal stretch, speed
            speed += stiffness * (stretch + request) - damping * speed
            stretch += request - speed
            return speed

        return stage

    return make


def curve(function):
    return lambda: lambda request: math.copysign(1, request) * function(abs(request))


def noise():
    dice = random.Random(0)
    return lambda: lambda turn: turn * dice.uniform(0.9, 1.1)


class Body:
    def __init__(self, *makers):
        self.makers = makers
        self.rest()

    def rest(self):
        self.stages = [make() for make in self.makers]

    def turn(self, request):
        for stage in self.stages:
            request = stage(request)
        return request


def flicks(corrector, body, count, seed=0, size=None, within=1.0, rests=True):
    """Mean turns to settle."""
    dice, total = random.Random(seed), 0
    for _ in range(count):
        left, settled = dice.choice([-1, 1]) * (size or dice.uniform(10, 120)), 1
        if rests:
            body.rest()
        for made in range(1, 61):
            actual = body.turn(corrector.request(clamp(left, 45)))
            corrector.observe(actual)
            left -= actual
            settled = made + 1 if abs(left) > within else settled
        total += settled
    return total / count


# Each body, with the fewest turns in which a flick of 80° can settle at 45° a turn. After a
# delay, rounding may cost one more.
BODIES = {
    "perfect": ([lag(1)], 2),
    "lag": ([lag(0.3)], 2),
    "weak": ([curve(lambda u: 0.05 * u), lag(0.5)], 2),
    "strong and late": ([curve(lambda u: 6 * u), delay(1), lag(0.5)], 4),
    "inverted": ([curve(lambda u: -u), lag(0.5)], 2),
    "delay 1": ([delay(1), lag(0.45)], 4),
    "delay 6": ([delay(6), lag(0.45)], 14),
    "three lags": ([lag(0.5), lag(0.35), lag(0.6)], 2),
    "bouncy spring": ([spring(0.3, 0.35)], 2),
    "filter": ([taps(1 / 3, 1 / 3, 1 / 3), lag(0.6)], 5),
    "dead zone": ([curve(lambda u: max(0, u - 3)), lag(0.5)], 2),
    "hard dead zone": ([curve(lambda u: u * (u > 3)), lag(0.5)], 2),
    "stick": ([curve(lambda u: u**1.8 / 20), lag(0.5)], 2),
    "rounding": ([lag(0.5), curve(lambda u: round(u / 0.5) * 0.5)], 2),
    "late and rounded": ([delay(5), lag(0.3), curve(lambda u: round(u / 0.7) * 0.7)], 13),
    "speed": ([lag(0.5, speed=18)], 5),
    "acceleration": ([lag(1, acceleration=9)], 5),
    "late spring with a dead zone": (
        [curve(lambda u: max(0, u - 1)), delay(2), spring(0.4, 0.8)],
        6,
    ),
    "late with limits": ([delay(2), lag(1, acceleration=12, speed=25)], 9),
}


@pytest.mark.parametrize("rests", [True, False])
@pytest.mark.parametrize("name", BODIES)
def test_ten_flicks_teach_it_to_settle_as_soon_as_can_be(name, rests):
    corrector, (stages, fewest) = Corrector(), BODIES[name]
    flicks(corrector, body := Body(*stages), 10, rests=rests)
    assert flicks(corrector, body, 4, size=80, rests=rests) <= fewest + 0.5


@pytest.mark.parametrize(
    ("first", "second"),
    [("lag", "delay 6"), ("delay 1", "stick"), ("acceleration", "perfect"), ("weak", "filter")],
)
def test_ten_flicks_teach_a_frozen_corrector_another_body(first, second):
    corrector = Corrector()
    flicks(corrector, Body(*BODIES[first][0]), 80)
    assert corrector.frozen
    flicks(corrector, body := Body(*BODIES[second][0]), 10, seed=1)
    assert flicks(corrector, body, 4, size=80) <= BODIES[second][1] + 0.5


@pytest.mark.parametrize("name", ["lag", "delay 1", "three lags", "filter", "stick", "speed"])
def test_noise_costs_only_a_few_turns(name):
    corrector, (stages, fewest) = Corrector(), BODIES[name]
    flicks(corrector, body := Body(*stages, noise()), 20)
    assert flicks(corrector, body, 20, size=80) < 2 * fewest + 1


@pytest.mark.parametrize("name", ["delay 1", "bouncy spring", "stick"])
def test_it_learns_from_tiny_flicks_alone(name):
    corrector, body = Corrector(), Body(*BODIES[name][0])
    flicks(corrector, body, 10, size=0.3)
    assert flicks(corrector, body, 4, size=0.3, within=0.03) <= 2


def test_it_finds_the_edge_of_a_dead_zone_but_not_for_a_tiny_flick():
    soft, hard = (Body(*BODIES[name][0]) for name in ("dead zone", "hard dead zone"))
    assert flicks(Corrector(), hard, 10, size=0.3) == 1
    flicks(corrector := Corrector(), soft, 5, size=2)
    assert flicks(corrector, soft, 4, size=2, within=0.1) == 1


def test_an_hour_of_idling_or_of_tracking_costs_nothing():
    corrector, body, left = Corrector(), Body(*BODIES["late with limits"][0]), 0.0
    flicks(corrector, body, 10)
    before = flicks(corrector, body, 4, size=80)
    for speed in (0.0, 1.5):
        for _ in range(72_000):
            corrector.observe(actual := body.turn(corrector.request(left := left + speed)))
            left -= actual
        assert abs(left) < 0.01, "a late body should lead a steady runner"
        assert flicks(corrector, body, 4, size=80) <= before + 0.5


def test_on_the_lectures_body_it_reaches_the_floor_and_the_lectures_weights():
    corrector, body, twin = Corrector(), TurningModel(), TurningModel()
    misses, floor, previous = [], [], 0.0
    for desired in np.random.default_rng(0).uniform(-45, 45, 21_000).tolist():
        corrector.observe(actual := body.turn(corrector.request(desired)))
        previous = twin.turn((desired - 0.6 * previous) / 0.4)
        misses.append(desired - actual)
        floor.append(desired - previous)
    assert np.std(misses[1000:]) < 1.03 * np.std(floor[1000:])
    assert (corrector.weights, corrector.frozen) == (pytest.approx((2.5, -1.5, 0), abs=0.06), True)


@pytest.mark.parametrize("rule", ["mpc", "delta", "nlms", "rls", "mlp"])
@pytest.mark.parametrize("name", ["delay 1", "delay 6", "strong and late", "bouncy spring"])
def test_no_rule_runs_away(rule, name):
    corrector, dice, left, misses = Corrector(rule), random.Random(0), 0.0, []
    body = Body(*BODIES[name][0])
    for made in range(12_000):
        left = left if made % 200 else dice.uniform(-120, 120)
        corrector.observe(actual := body.turn(corrector.request(clamp(left, 45))))
        misses.append(abs(left := left - actual))
    ends = misses[6199::200]
    assert np.median(ends) < 1, "most flicks should end on their target"


@pytest.mark.parametrize("rule", ["mpc", "delta", "rls"])
@pytest.mark.parametrize("name", ["delay 6", "strong and late"])
def test_every_rule_tames_a_body_that_runs_away_uncorrected(rule, name):
    def misses(corrector, turns):
        body, left = Body(*BODIES[name][0]), 100.0
        for _ in range(turns):
            corrector.observe(actual := body.turn(corrector.request(left)))
            yield abs(left := left - actual)

    corrected = list(misses(Corrector(rule), 5000))
    assert max(corrected) < max(misses(Uncorrected(), 60))
    assert max(corrected) < (2000 if rule == "mpc" else 10_000)
    assert np.median(corrected[1000:]) < 1


class Uncorrected:
    def request(self, desired):
        return desired

    def observe(self, actual):
        pass


def backlash(play):
    def make():
        slack = 0.0

        def stage(turn):
            nonlocal slack
            wanted = slack + turn
            slack = clamp(wanted, play / 2)
            return wanted - slack

        return stage

    return make


def jitter(seed):
    dice = random.Random(seed)

    def make():
        past = [0.0] * 4

        def stage(request):
            past[:] = [request, *past[:-1]]
            return past[dice.randint(1, 3)]

        return stage

    return make


UNMODELLED = {
    "backlash": lambda _: [lag(0.4), backlash(1.5)],
    "jitter": lambda seed: [jitter(seed), lag(0.5)],
    "few speeds": lambda _: [curve(lambda u: min(round(u**0.5), 8) ** 2), lag(0.4)],
    "lopsided": lambda _: [lambda: lambda u: u * (1.4 if u > 0 else 0.6), lag(0.35)],
    "late with slack": lambda _: [delay(3), backlash(2), lag(0.4)],
    "curve after the lag": lambda _: [lag(0.3), curve(lambda u: u**1.4 / 3)],
}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", UNMODELLED)
def test_on_a_body_outside_its_model_it_is_never_worse_than_uncorrected(name, seed):
    def settling(corrector):
        body = Body(noise(), *UNMODELLED[name](seed))
        flicks(corrector, body, 20, seed)
        return flicks(corrector, body, 20, seed + 100)

    assert settling(Corrector()) < 0.7 * settling(Uncorrected())


@pytest.mark.parametrize("is_told", [True, False])
@pytest.mark.parametrize("name", ["lag", "delay 1", "speed"])
def test_being_sent_past_a_stop_does_not_spoil_the_model(name, is_told):
    corrector, dice, angle = Corrector(), random.Random(0), 0.0
    flicks(corrector, body := Body(*BODIES[name][0]), 10)
    for _ in range(40):
        goal = dice.uniform(-120, 120)
        for _ in range(60):
            free = angle + body.turn(corrector.request(clamp(goal - angle, 45)))
            corrector.observe(clamp(free, 60) - angle, is_told and abs(free) > 60)
            angle = clamp(free, 60)
        assert abs(angle - clamp(goal, 60)) < 1
    assert flicks(corrector, body, 4, size=80) <= BODIES[name][1] + 0.5


@pytest.mark.parametrize("name", ["late with limits", "late spring with a dead zone"])
def test_a_body_that_comes_back_after_a_stun_is_recalled(name):
    corrector, (stages, fewest) = Corrector(), BODIES[name]
    flicks(corrector, Body(*stages), 20)
    flicks(corrector, Body(*stages, curve(lambda turn: 0.25 * turn)), 2, seed=1)
    flicks(corrector, Body(*stages), 1, seed=2)
    assert flicks(corrector, Body(*stages), 4, size=80) <= fewest + 0.5


@pytest.mark.parametrize("name", ["lopsided", "curve after the lag", "few speeds"])
def test_it_keeps_up_with_a_steady_runner_though_its_model_is_wrong(name):
    corrector, body, left, misses = Corrector(), Body(*UNMODELLED[name](0)), 0.0, []
    flicks(corrector, body, 60)
    for _ in range(200):
        corrector.observe(actual := body.turn(corrector.request(left := left + 2)))
        misses.append(left := left - actual)
    assert abs(np.mean(misses[100:])) < 0.15


def median():
    past = [0.0] * 3

    def stage(request):
        past[:] = [request, *past[:-1]]
        return sorted(past)[1]

    return stage


def zoom():
    turns = itertools.count()
    return lambda: lambda request: request * (1 + 0.3 * math.sin(next(turns) / 60))


@pytest.mark.parametrize("name", ["median", "zoom"])
def test_what_it_learns_while_tracking_seldom_swings_the_view(name):
    def worst_miss(seed):
        stages = [median] if name == "median" else [zoom(), curve(lambda u: u**1.5 / 7)]
        corrector, body, left, speed = Corrector(), Body(*stages, noise(), lag(0.4)), 0.0, 0.0
        flicks(corrector, body, 20, seed)
        worst = 0.0
        for made in range(1200):
            speed += 0.3 * (math.copysign(2, math.sin(made / 12)) - speed)
            left += speed
            corrector.observe(actual := body.turn(corrector.request(clamp(left, 45))))
            worst = max(worst, abs(left := left - actual))
        return worst

    *_, fourth, _, _, worst = sorted(map(worst_miss, range(24)))
    assert fourth < 45
    assert worst < 180


def test_a_body_that_was_stuck_is_not_jerked_or_forgotten():
    corrector, body = Corrector(), Body(*BODIES["delay 1"][0])
    flicks(corrector, body, 10)
    for _ in range(2000):
        request = corrector.request(20)
        corrector.observe(0)
    assert request == 20
    assert flicks(corrector, body, 5, size=80) <= 6


@pytest.mark.parametrize("turns", [3, 45, 300])
def test_it_learns_on_from_a_file_as_if_it_had_never_stopped(turns, tmp_path):
    corrector, dice = Corrector(), random.Random(0)
    body = TurningModel(kind="gamepad")
    for _ in range(turns):
        corrector.observe(body.turn(corrector.request(dice.uniform(-45, 45))))
    save(corrector, tmp_path / "corrector.json")
    loaded = load(tmp_path / "corrector.json")
    for _ in range(300):
        desired = dice.uniform(-45, 45)
        request = corrector.request(desired)
        assert loaded.request(desired) == request
        corrector.observe(actual := body.turn(request))
        loaded.observe(actual)


def test_a_save_holds_no_candidate_and_no_random_numbers(tmp_path):
    flicks(corrector := Corrector(), Body(*BODIES["stick"][0]), 2)
    save(corrector, tmp_path / "corrector.json")
    text = (tmp_path / "corrector.json").read_text()  # It has the model and the former one.
    assert [text.count(f'"{name}"') for name in ("terms", "candidate", "rng")] == [2, 0, 0]


def test_a_setting_of_the_perceptron_is_refused():
    with pytest.raises(InputError, match="previous-turn"):
        Corrector(previous_turn=False)


def test_equations_are_solved_as_numpy_solves_them():
    dice, equations = np.random.default_rng(0), new(Equations)
    root, right = dice.normal(size=(9, 6)), dice.normal(size=6)
    matrix = root.T @ root
    equations.count, equations.matrix[:6, :6], equations.right[:6] = 6, np.tril(matrix), right
    solve(equations, 0.1)
    damped = matrix + 0.1 * np.diag(matrix.diagonal())
    assert equations.answer[:6] == pytest.approx(np.linalg.solve(damped, right))
