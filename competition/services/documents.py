"""Stores PDFs and puzzle files, and deletes the ones that they replace."""

import hashlib

from competition.folder.content import File
from competition.models import Document, PuzzleFile


def replaced(old_pk: int | None, content: bytes | None) -> Document | None:
    Document.objects.filter(pk=old_pk or 0).only("pk").delete()
    if content is None:
        return None
    return Document.objects.create(content=content, digest=hashlib.sha256(content).hexdigest())


def replaced_file(old: PuzzleFile | None, new: File | None) -> PuzzleFile | None:
    """A file that has not changed keeps its proof."""
    if old and new and (old.name, bytes(old.content)) == (new.name, new.content):
        return old
    PuzzleFile.objects.filter(pk=old.pk if old else 0).delete()
    if new is None:
        return None
    digest = hashlib.sha256(new.content).hexdigest()
    return PuzzleFile.objects.create(name=new.name, content=new.content, digest=digest)
