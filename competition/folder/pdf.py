"""Opens and encrypts PDFs."""

import io
import secrets

import pikepdf

from competition.folder.problems import Invalid
from competition.folder.problems import gettext_noop as _


def verify(content: bytes, password: str) -> None:
    """Raises `Invalid` unless this is a PDF that is plain or that the password opens."""
    _open(content, password).close()


def encrypt(content: bytes, password: str) -> bytes:
    """The PDF under AES-256 with this password alone, however it was protected before."""
    encrypted = io.BytesIO()
    with _open(content, password) as pdf:
        try:
            pdf.save(
                encrypted,
                encryption=pikepdf.Encryption(
                    user=password, owner=secrets.token_hex(24), R=6, metadata=True
                ),
                # Outside object streams, the page count could be read without the password.
                object_stream_mode=pikepdf.ObjectStreamMode.generate,
            )
        except (pikepdf.PdfError, ValueError, RuntimeError):
            raise _damaged() from None
    return encrypted.getvalue()


def _open(content: bytes, password: str) -> pikepdf.Pdf:
    for tried in dict.fromkeys(("", password)):
        try:
            pdf = pikepdf.open(io.BytesIO(content), password=tried)
            if not pdf.pages:
                raise _damaged()
        except pikepdf.PasswordError:
            continue
        except (pikepdf.PdfError, ValueError, RuntimeError):
            raise _damaged() from None
        return pdf
    if password:
        raise Invalid(_("The password does not open this PDF. Correct it, or give a plain PDF."))
    raise Invalid(_("This PDF is encrypted, and there is no password that opens it."))


def _damaged() -> Invalid:
    return Invalid(_("This is not a PDF, or it is damaged. Save it again."))
