"""`aimy train`: the rounds behind a progress bar, and then the file."""

from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from aimy.files.output import check_writable
from aimy.files.weights import write_weights
from aimy.settings.duel import Onno
from aimy.settings.train import TrainSettings
from aimy.training.rounds import train_onno


def train_and_save(kind: Onno, settings: TrainSettings, out: Path) -> None:
    check_writable(out, reading=[*settings.mover, settings.map])
    console, examples = Console(stderr=True, markup=False, highlight=False, soft_wrap=True), 0
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(f"train {kind}", total=settings.rounds)
        for number, done in enumerate(train_onno(kind, settings), 1):
            examples += done.examples
            losses = ", ".join(f"{name} {loss:.4f}" for name, loss in done.losses.items())
            console.print(f"round {number}/{settings.rounds}: validation loss of {losses}")
            progress.advance(task)
    write_weights(out, kind, done.networks, settings)
    console.print(
        f"Wrote {out}, from {examples:,} examples. Measure it: aimy bench duel --gun {out}"
    )
