"""`knobel worker`: publishes rounds and computes standings."""

from argparse import ArgumentParser, Namespace

from knobel.cli import FINE
from knobel.cli._site import explaining_errors, start_django


def add_arguments(parser: ArgumentParser) -> None:
    """The environment says it all."""


@explaining_errors
def run(arguments: Namespace) -> int:
    start_django()

    from knobel.celery import run_worker

    print("The Knobel worker is running. Press Ctrl+C to stop.")
    run_worker()
    return FINE
