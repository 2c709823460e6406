"""The opening and the lesson, as a newcomer meets them."""

import pygame
import pytest

from aimy import InputError, TurningModel
from aimy.ui.modes import opening_screen, watch_screen
from aimy.ui.watch.charts import _since_pitch_unlocked
from aimy.watch.narration import Phase
from aimy.watch.settings import WatchSettings
from aimy.watch.setup import Setup


def click(user, x, y):
    """At a place in the layout of 1280×720."""
    user.send(pygame.MOUSEBUTTONDOWN, pos=(x / 2, y / 2), button=1)


def test_the_opening_turns_as_the_lectures_body_does_and_the_lesson_waits_for_a_key(user_of):
    user = user_of(opening_screen(Setup.of()))
    opening, body = user.screen, TurningModel(noise=0)
    click(user, 860, 200)
    assert opening.problem()[0] == "You asked for 30° and got 12°"
    for _ in range(2):
        user.key("space")
    assert "past the target" in opening.problem()[1]
    assert opening.own.turns == pytest.approx([body.turn(asked) for asked in opening.own.requests])
    assert opening.cure.views == pytest.approx([0, 30, 30, 30, 30])
    lesson = opening.lesson.result()
    for _ in range(3):
        assert (opening.next, lesson.pace.paused) == (None, True)
        user.key("space")
        user.frame(1)
    assert (opening.next(), lesson.pace.paused) == (lesson, False)


def test_a_scene_has_no_opening_and_waits_too(user_of):
    user = user_of(opening_screen(Setup.of(scene="forgetting")))
    user.frame(5)
    assert user.screen.match.world.tick == 1


def test_the_captions_name_the_lectures_ideas_in_order(user_of):
    user, ideas = user_of(watch_screen(Setup.of())), []
    for _ in range(60):
        user.screen.update(1)
        ideas.append(user.screen.caption.partition("\n")[0])
    assert list(dict.fromkeys(ideas)) == [
        *("Learning the inverse", "Why pitch waits", "Bootstrapping"),
        *("The inverse is learned", "Exploration", "Decay", "Frozen"),
    ]


def test_a_click_on_a_phase_goes_there_and_pitch_starts_from_yaws_error(user_of):
    user = user_of(watch_screen(Setup.of()))
    click(user, 420, 22)
    screen = user.screen.next()
    assert screen.phase == Phase.PITCH_UNLOCKS
    screen.update(1)
    errors = _since_pitch_unlocked(screen.log.latest())["pitch"]["turn_error"]
    assert errors.max() < 12  # Uncorrected, it is 20°.


def test_four_keys_are_listed_until_more_are_asked_for(user_of):
    user = user_of(watch_screen(Setup.of()))
    assert [keys for _, keys in user.screen.listed_keys()] == [
        (key,) for key in ("space", "n", "c", "esc", "h")
    ]
    user.key("h")
    assert len(user.screen.listed_keys()) == len(user.screen.bindings())


@pytest.mark.parametrize("name", ["rate", "final_rate", "random_weights"])
def test_the_default_that_help_gives_is_the_lessons(name):
    assert getattr(Setup.of().settings, name) == WatchSettings.model_fields[name].default


def test_a_lesson_that_cannot_start_ends_its_opening_with_the_cause(user_of):
    opening = opening_screen(Setup.of(map="nowhere"))
    opening.lesson.exception()
    with pytest.raises(InputError, match="nowhere"):
        opening.update(0)
