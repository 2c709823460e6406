"""`python -m aimy`."""

from aimy.cli.main import main

main()
