"""The lab's one screen: controls, data, network and error, with a caption and a verdict."""

from functools import partial

from pygame import FRect

from aimy.files.api import save
from aimy.lab.lab import Lab, compile_every_trainer
from aimy.lab.settings import LabSettings
from aimy.lab.working import shortened
from aimy.settings.base import InputError, as_flags
from aimy.settings.clock import TICKS_A_SECOND
from aimy.settings.scenes import find_scene, scenes
from aimy.ui.lab.arithmetic import draw_arithmetic
from aimy.ui.lab.controls import HEIGHT_ACROSS, WIDTH, Controls
from aimy.ui.lab.data import DataView
from aimy.ui.lab.errors import STATES, draw_errors
from aimy.ui.lab.plot import Look
from aimy.ui.lab.wiring import Wiring
from aimy.ui.pace import Pace
from aimy.ui.paint import BODY, LARGE, SMALL, Painter, split, take
from aimy.ui.palette import PANEL, RGB, TEXT, YELLOW
from aimy.ui.panels import Panel
from aimy.ui.screen import HEADER, Binding, Screen

STRIP, WIDE_LAYER = 46, 8


class LabScreen(Screen):
    has_portrait_layout = True

    def __init__(self, settings: LabSettings) -> None:
        super().__init__()
        self.lab = lab = Lab(settings)
        self.log = settings.log
        compile_every_trainer()
        self.controls, self.pace = Controls(lab, self.widgets), Pace()
        self.data, self.wiring = DataView(lab, self.widgets), Wiring(lab, self.widgets, self.pace)
        self.errors = Panel("Error", partial(draw_errors, lab), least_zoom=1.8)
        self.arithmetic = Panel("One step", partial(draw_arithmetic, lab), least_zoom=1.7)
        self.stage(settings)

    def stage(self, settings: LabSettings) -> None:
        self.lab.settings, self.lab.place, self.last_scene = settings, 0, settings.scene
        self.controls.racing, self.data.look = False, Look()
        self.pace.speed, self.stepwise = settings.speed, settings.stepwise
        self.pace.paused = settings.pause_at is not None or settings.steps > 0
        self.lab.step(self.stepwise and not self.pace.paused)

    def turn_scene(self, way: int) -> None:
        names = list(scenes("lab"))
        place = names.index(self.last_scene.lower()) + way if self.last_scene else min(0, way)
        self.stage(LabSettings.staged(scene=names[place % len(names)]))

    def bindings(self) -> list[Binding]:
        lab, pace = self.lab, self.pace
        examples, turn = lab.race.examples, partial(partial, self.data.turn)
        has_regions = examples.taught.classes and self.data.dimensions == 2
        back, on = (partial(self.turn_scene, way) for way in (-1, 1))
        other_pace = partial(setattr, self, "stepwise", not self.stepwise)
        next_place = partial(setattr, lab, "place", lab.place + 1)
        write = partial(self.save, "network", partial(save, lab.racer.net))
        return [
            *pace.bindings(self.step),
            Binding("by epochs" if self.stepwise else "by steps", {"b": other_pace}),
            Binding("restart", {"r": lab.change}),
            Binding("new seed", {"s": lambda: lab.change(seed=lab.settings.seed + 1)}),
            Binding("scene", {"left": back, "right": on}),
            *[Binding("view", {"v": turn("against_actual")})] * bool(self.data.dimensions),
            *[Binding("unseen rows", {"t": turn("unseen")})] * (len(examples.sets) > 1),
            *[Binding("sharp", {"d": turn("sharp")})] * has_regions,
            *[Binding("class", {"c": turn("brush")})] * (has_regions and lab.racer.net.outputs > 1),
            *[Binding("trainer", {"tab": next_place})] * (len(lab.race.racers) > 1),
            *[Binding("undo", {"z": lab.remove_point})] * bool(lab.settings.point),
            Binding("save", {"w": write}),
            Binding("print command", {"p": self.print_command}),
            *super().bindings(),
        ]

    def step(self) -> None:
        self.pace.paused = True
        if self.lab.race.running:
            self.lab.step()
        else:
            self.notify("Training is over. Press R to start again, then N for each step.")

    def print_command(self) -> None:
        self.announce(f"aimy lab {as_flags(self.lab.replay_settings())}")

    def update(self, seconds: float) -> None:
        race, place = self.lab.race, (self.lab.race.steps, self.lab.race.stage)
        if self.stepwise:
            self.lab.step(self.pace.ticks(seconds / TICKS_A_SECOND))
        try:
            self.lab.update(0 if self.stepwise else self.pace.ticks(seconds))
        except InputError as error:
            self.notify(str(error))
        if race is not self.lab.race or place != (race.steps, race.stage):
            self.board.refresh()

    def close(self) -> None:
        if self.log:
            self.lab.race.write_log(self.log)

    def compose(self, paint: Painter) -> None:
        lab, settings, tall = self.lab, self.lab.settings, self.is_portrait
        status = f"epoch {lab.race.epoch:,}  ·  {self.pace}  ·  seed {lab.settings.seed}"
        free = self.draw_frame(paint, "Aimy lab", status)
        subject = shortened(settings.data.name, 40) if settings.data else ""
        subject = find_scene("lab", settings.scene).title if settings.scene else subject
        paint.text(subject, (140 if tall else WIDTH + 18, HEADER / 2), LARGE, TEXT, "midleft")
        if self.board.enlarged is self.arithmetic and not lab.racer.last_step:
            self.board.enlarged = self.errors
        if not self.board.enlarged and tall:
            self.controls.draw(paint, take(free, HEIGHT_ACROSS, 8))
        elif not self.board.enlarged:
            controls, free = split(free, (WIDTH, free.width - WIDTH - 8))
            self.controls.draw(paint, controls)
        self.draw_sentences(paint, free)
        data, wiring, places = self.data, self.wiring, self.places(free)
        data.look.unit = wiring.unit_pointed_at if wiring.panel in self.board.shown else None
        panels = [data.panel, wiring.panel, self.errors, self.arithmetic]
        self.board.draw(paint, panels[: len(places)], places, free)

    def places(self, free: FRect) -> list[FRect]:
        """Of the data, network, errors and any step. What has most to show gets most room."""
        race, sizes = self.lab.race, self.lab.racer.net.shape.sizes
        has_step = self.lab.racer.last_step is not None
        is_about_errors = len(race.racers) > 1 or race.examples.taught.plotted.x.shape[1] == 1
        is_large = not is_about_errors and (max(sizes) > WIDE_LAYER or len(sizes) > 4)
        if self.is_portrait:
            top, *rest = split(free, (1.3, 1.15, 1) if has_step else (1.1, 1), down=True)
            data, errors = split(top, (1.4, 1))
            return [data, rest[0], errors, *rest[1:]]
        if has_step or is_large:
            left, right = split(free, (1, 1.7 if has_step else 1.1))
            data, errors = split(left, (2.2, 1), down=True)
            network, step = split(right, (1.2, 1), down=True)
            return [data, network, errors, step] if has_step else [data, right, errors]
        data, right = split(free, (1, 1))
        network, errors = split(right, (1 if is_about_errors else 1.6, 1), down=True)
        return [data, network, errors]

    def draw_sentences(self, paint: Painter, free: FRect) -> None:
        """A caption or a table's note above, and the verdict below. `free` shrinks to the rest."""
        scene, note = self.lab.settings.scene, shortened(self.lab.race.examples.note, 500)
        caption = note or (find_scene("lab", scene).caption if scene else "")
        if caption and not self.board.enlarged:
            _draw_strip(paint, take(free, STRIP, 8), caption, YELLOW, YELLOW)
        height = STRIP * (1.5 if self.board.enlarged else 1)
        free.height -= height + 8
        verdict = self.lab.verdicts[self.lab.racer.trainer]
        strip = FRect(free.left, free.bottom + 8, free.width, height)
        _draw_strip(paint, strip, verdict.sentence, STATES[verdict.state], TEXT)


def _draw_strip(paint: Painter, area: FRect, sentence: str, mark: RGB, ink: RGB) -> None:
    paint.box(area, PANEL, radius=7)
    paint.box(FRect(area.left + 8, area.top + 8, 4, area.height - 16), mark, radius=2)
    size, wrap = (BODY + 1) * area.height / STRIP, area.width - 34
    while size > SMALL - 2 and paint.measure(sentence, size, wrap=wrap)[1] > area.height - 2:
        size -= 1
    paint.text(sentence, (area.left + 22, area.centery), size, ink, "midleft", wrap=wrap)
