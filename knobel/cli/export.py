"""`knobel export`: writes a contest as a folder, with its keys and passwords."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from competition.folder.write import files, zipped
from knobel.cli import FINE, UNUSABLE, CommandError
from knobel.cli._site import contest_named, explaining_errors, start_django


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("slug", metavar="SLUG")
    parser.add_argument(
        "folder", type=Path, metavar="FOLDER", help="a new or empty folder, or a new .zip"
    )


@explaining_errors
def run(arguments: Namespace) -> int:
    target: Path = arguments.folder
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise CommandError(f"{target} is in use. Name a new or empty folder.", UNUSABLE)
    start_django()

    from competition.queries.export import folder_of

    written = files(folder_of(contest_named(arguments.slug)))
    target.parent.mkdir(parents=True, exist_ok=True)
    if target.suffix.lower() == ".zip" and not target.is_dir():
        target.touch(0o600)
        target.write_bytes(zipped(written))
    else:
        target.mkdir(0o700, exist_ok=True)
        for name, content in written.items():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            (target / name).write_bytes(content)
    print(f"Exported {arguments.slug} to {target}. It holds the keys and passwords.")
    return FINE
