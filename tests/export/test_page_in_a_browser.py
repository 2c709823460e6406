"""The exported lesson in Chromium, worked by mouse, finger and keys. The tests own its clock."""

import re
import shutil

import pytest

from aimy.aim.corrector.learner import build_learner
from aimy.cli.main import app
from aimy.export import lesson
from aimy.export.page import PageSettings, new_lesson, page
from aimy.kernel.rng import stir

CHROMIUM = shutil.which("chromium")
PHONE, LAPTOP, DESKTOP = (360, 640), (1024, 600), (1920, 1080)
HOLDING_S = 0.2
"""From reaching a target to hitting it."""
KEEP_LESSON = """() => {
    const { start } = kernels;
    kernels.start = (lesson, isTrained) => start(globalThis.kept = lesson, isTrained);
}"""
WEIGHTS = "[kept.twins.yaw, kept.twins.pitch].flatMap((axis) => [...axis.learner.unit.weights])"


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api")
    if not CHROMIUM:
        pytest.skip("chromium is not installed")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "lesson.html"
    path.write_text(page(PageSettings()), "utf-8")
    return path


@pytest.fixture
def visit(browser, usual):
    """Opens the page from disk. Nothing may go wrong in it, and it may fetch nothing."""
    faults, tabs = [], []

    def opened(address="", size=LAPTOP, file=usual):
        screen, is_phone = dict(zip(("width", "height"), size, strict=True)), size == PHONE
        tab = browser.new_page(viewport=screen, has_touch=is_phone, is_mobile=is_phone)
        tab.on("pageerror", faults.append)
        tab.on("request", lambda sent: sent.url.startswith(file.as_uri()) or faults.append(sent))
        tab.clock.install(time=0)
        tab.clock.pause_at(3600)
        tab.goto(file.as_uri() + address)
        tab.clock.run_for(50)
        tabs.append(tab)
        return tab

    yield opened
    for tab in tabs:
        tab.close()
    assert faults == []


def middle(tab, selector):
    box = tab.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def figures(tab, row):
    """Hits, seconds and overshoot."""
    return [float(n) for n in re.findall(r"[\d.]+", tab.inner_text(row))]


def flick(tab, point, milliseconds):
    point(*middle(tab, "#target"))
    tab.clock.run_for(milliseconds)


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_a_flick_swings_past_until_it_is_corrected(visit, size):
    tab = visit(size=size)
    point = tab.touchscreen.tap if size == PHONE else tab.mouse.move
    for part in ("Feel the problem", "Race against Aimy"):
        tab.get_by_role("button", name=part).click()
        tab.clock.run_for(50)
        for _ in range(3):
            flick(tab, point, 1500)
    (hits, slow, past), (more_hits, quick, hardly) = figures(tab, "#raw"), figures(tab, "#helped")
    assert hits == more_hits == 3
    assert past > 20 > 5 > hardly
    assert quick - HOLDING_S < (slow - HOLDING_S) / 2


def test_the_arrow_keys_hit_a_target(visit):
    tab = visit()
    for axis, keys in enumerate([("ArrowLeft", "ArrowRight"), ("ArrowUp", "ArrowDown")]):
        goal = middle(tab, "#target")[axis]
        is_beyond = goal > middle(tab, "#pointer")[axis]
        tab.keyboard.down(keys[is_beyond])
        for _ in range(40):
            if (goal > middle(tab, "#pointer")[axis]) == is_beyond:
                tab.clock.run_for(32)
        tab.keyboard.up(keys[is_beyond])
    tab.clock.run_for(1500)
    assert figures(tab, "#raw")[0] == 1


def test_the_keyboard_reaches_and_works_every_control(visit):
    tab = visit("#part=2")
    keys = {"play": "Space", "step": "Enter", "alpha": "ArrowRight", "decay": "ArrowDown"}
    keys |= {"seed": "ArrowUp", "bootstrap": "Space"}
    reached = []
    for _ in range(12):
        tab.keyboard.press("Tab")
        reached.append(tab.evaluate("document.activeElement.name || document.activeElement.id"))
        if reached[-1] in keys:
            tab.keyboard.press(keys[reached[-1]])
    assert len({*reached}) == tab.locator("main :is(button, input, select):visible").count()
    assert tab.inner_text("#play") == "Play"
    assert {"alpha=0.45", "decay=linear", "seed=1", "bootstrap=false"} < {*tab.url.split("&")}


@pytest.mark.slow
@pytest.mark.parametrize(("delay", "result"), [(0, "You 9 : 0 Aimy"), (900, "You 0 : 9 Aimy")])
def test_the_quicker_wins_the_race(visit, delay, result):
    tab = visit("#part=3")
    for _ in range(11):
        flick(tab, tab.mouse.move, 450)
        tab.clock.run_for(delay)
    assert tab.inner_text("#count") == result
    assert tab.inner_text("#caption h2") == ("Aimy won" if delay else "You won")
    if delay:  # At most 110° at 12° a turn, and five turns on the target
        assert 0.25 < figures(tab, "#rival")[1] < 0.75


@pytest.mark.slow
@pytest.mark.parametrize(
    "values",
    [
        {"seed": 7},
        {"seed": 2**32 - 1, "alpha": 0.55, "rate": 0.6, "decay": "linear", "bootstrap": False},
        {"seed": 3, "pitch_alpha": 0.45, "decay": "none", "random_weights": True},
    ],
)
def test_with_no_noise_a_seed_gives_the_same_weights_as_python(visit, values):
    tab = visit("#part=2&noise=0" + "".join(f"&{name}={value}" for name, value in values.items()))
    tab.evaluate(KEEP_LESSON)
    tab.click("#restart")
    tab.select_option("#speed", "4")
    # Python's is built from the settings, and not changed afterwards as the page's is by `start`.
    settings = PageSettings(noise=0, **values)
    made = new_lesson(settings)
    learners = made.twins.yaw.learner, made.twins.pitch.learner
    for rng in (made.rng, made.twins.rng):
        stir(rng, settings.seed)
    for learner in learners if settings.random_weights else ():
        build_learner(learner, settings, made.twins.rng)
    made.twins.settings.random_weights = settings.random_weights
    lesson.next_target(made, settings.bootstrap)
    for _ in range(5):
        tab.clock.run_for(1000)
        for _ in range(int(tab.inner_text("#count").split()[1]) - made.turns):
            lesson.learn(made)
        weights = [weight for learner in learners for weight in learner.unit.weights]
        assert tab.evaluate(WEIGHTS) == pytest.approx(weights, abs=1e-9)
    assert made.turns > 350


def test_a_step_is_one_turn_whose_arithmetic_adds_up(visit):
    tab = visit("#part=2&rate=0.1")
    tab.click("#play")
    tab.click("#restart")
    for _ in range(2):
        tab.click("#step")
    tab.clock.run_for(500)
    assert tab.inner_text("#count") == "turn 2"
    assert "locked" in tab.inner_text(".pitch")
    rows = tab.inner_text(".yaw pre").replace("−", "-").splitlines()[1:]
    for row, shown in zip(rows, tab.locator("#yaw b").all_inner_texts(), strict=True):
        old, rate, error, value, new = map(float, re.findall(r"-?[\d.]+", row))
        assert rate == pytest.approx(0.1, abs=0.001)
        assert old != new == pytest.approx(old + rate * error * value, abs=0.002)
        assert float(shown.replace("−", "-")) == pytest.approx(new, abs=0.006)


@pytest.mark.slow
def test_the_story_is_told_in_order(visit):
    tab, ideas = visit("#part=2"), []
    tab.select_option("#speed", "4")
    for _ in range(56):
        ideas.append(tab.inner_text("#caption h2"))
        tab.clock.run_for(250)
    story = ["Learning the inverse", "Why pitch waits", "Bootstrapping", "Decay", "Frozen"]
    assert [*dict.fromkeys(ideas)] == story


def test_flags_are_its_defaults_and_a_link_replays_a_change(visit, tmp_path):
    file = tmp_path / "mine.html"
    app.meta(["export", "--out", str(file), "--pitch-alpha", "0.437", "--no-bootstrap"])
    tab = visit("#part=3", file=file)
    assert "Pitch α 0.437" in tab.inner_text("form")
    assert not tab.is_checked("[name=bootstrap]")
    before = tab.inner_text("#learned")
    tab.click("[name=alpha]")  # Its middle
    other = visit(tab.url[tab.url.index("#") :])
    assert "Yaw α 0.6" in other.inner_text("form")
    assert before != tab.inner_text("#learned") == other.inner_text("#learned")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("#alpha=<img src=x onerror=alert(1)>", "“<img src=x onerror=alert(1)>”, so it is 0.4."),
        ("#<b>x</b>=1&__proto__=1", "no setting “<b>x</b>”"),
        ("?utm_source=mail&alpha=0#seed=1.5", "alpha cannot be “0”, so it is 0.4. seed cannot"),
        ("#part=4&decay=%&noise=", "part cannot be “4”, so it is 1. decay cannot be “%”"),
    ],
)
def test_a_fault_in_the_address_is_named_and_stays_text(visit, address, message):
    tab = visit(address)
    assert message in tab.inner_text("#fault")
    assert tab.locator("#fault *").count() == 0
    flick(tab, tab.mouse.move, 1500)
    assert figures(tab, "#raw")[0] == 1


@pytest.mark.slow
@pytest.mark.parametrize("size", [PHONE, LAPTOP, DESKTOP])
def test_each_part_fits_the_screen(visit, size):
    """On a phone the rest is below the targets."""
    tab = visit(size=size)
    for button in ("nav [value='1']", "nav [value='3']", "nav [value='2']", "#step"):
        tab.click(button)
        field, body = (tab.locator(each).bounding_box() for each in ("#field", "body"))
        assert field["y"] + field["height"] < size[1]
        assert tab.evaluate("document.documentElement.scrollWidth") == size[0]
        assert size == PHONE or body["height"] <= size[1]
