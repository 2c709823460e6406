"""The parts of `aimy bench duel`, put together."""

from aimy.bench.duel.jobs import jobs
from aimy.bench.duel.plot import plot
from aimy.bench.duel.summary import summarise_duels
from aimy.bench.suite import Suite

SUITE = Suite("duel", jobs, summarise_duels, plot)
