"""Stores a PDF, and deletes the one that it replaces."""

import hashlib

from competition.models import Document


def replaced(old_pk: int | None, content: bytes | None) -> Document | None:
    Document.objects.filter(pk=old_pk or 0).only("pk").delete()
    if content is None:
        return None
    return Document.objects.create(content=content, digest=hashlib.sha256(content).hexdigest())
