"""The two Onnos by name."""

from functools import partial

from aimy.bots.onno import split, whole
from aimy.bots.onno.design import Design, Networks
from aimy.bots.table import Maker
from aimy.settings.duel import Onno

DESIGNS: dict[Onno, Design] = {Onno.ONNO: whole.DESIGN, Onno.ONNO_SPLIT: split.DESIGN}
BUILDERS = {Onno.ONNO: whole.new_whole, Onno.ONNO_SPLIT: split.new_split}


def onno_maker(kind: Onno, networks: Networks) -> Maker:
    """Makes Onnos that start from these networks."""
    return partial(BUILDERS[kind], str(kind), networks=networks)
