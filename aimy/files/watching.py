"""The files of `aimy watch`: a saved Aimy's lesson goes on, and --save and --log keep a run."""

from functools import partial
from pathlib import Path

from numpy.lib.recfunctions import structured_to_unstructured

from aimy.bots.pupil import new_pupil
from aimy.files.lookup import saved_aimy
from aimy.files.output import write_csv
from aimy.kernel.records import dtype_of
from aimy.match.classroom import Classroom
from aimy.match.diary import Diary, Note
from aimy.match.match import Match
from aimy.settings.watch import WatchSettings


def is_lesson(settings: WatchSettings) -> bool:
    """Whether the bot is an Aimy, new or saved. Any other is watched in a duel."""
    return settings.bot.lower() == "aimy" or saved_aimy(settings.bot) is not None


def open_classroom(settings: WatchSettings) -> Classroom:
    if saved := saved_aimy(settings.bot):
        return Classroom(saved.beneath(settings), partial(saved.make, build=new_pupil))
    return Classroom(settings)


def keep(settings: WatchSettings, diary: Diary) -> None:
    """Write whichever of the two files were asked for, of the shooter that the diary follows."""
    if settings.save:
        save_seat(diary.match, diary.seat, settings.save)
    if settings.log:
        write_log(settings.log, diary)


def save_seat(match: Match, seat: int, path: Path) -> None:
    from aimy.files.bots import save_bot  # Slow, and seldom needed.

    save_bot(path, match.bots[seat], match.fighters[seat].gaze)


def write_log(path: Path, diary: Diary) -> None:
    """A row for each turn, and a column for each field of a `Note`."""
    fields = dtype_of(Note)
    names = [
        f"{name}_{part}" if part else name
        for name in fields.names
        for part in fields[name].names or [""]
    ]
    rows = (
        dict(zip(names, map(_plain, row), strict=True))
        for notes in diary.everything()
        for row in structured_to_unstructured(notes, float).round(6).tolist()
    )
    write_csv(path, names, rows)


def _plain(number: float) -> float:
    return int(number) if number.is_integer() else number
