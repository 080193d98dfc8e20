"""Words in both of the site's languages."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Text:
    de: str
    en: str

    def __add__(self, other: "Text") -> "Text":
        """One sentence after the other."""
        return Text(f"{self.de} {other.de}".strip(), f"{self.en} {other.en}".strip())

    def about(self, *others: "Text") -> "Text":
        """With the others in place of its `{}`."""
        return Text(
            self.de.format(*(x.de for x in others)), self.en.format(*(x.en for x in others))
        )


AND = Text("und", "and")
OR = Text("oder", "or")


def listing(items: Iterable[Text | str], word: Text = AND) -> Text:
    """`a, b and c`. A plain string reads the same in both languages."""
    *most, last = (Text(item, item) if isinstance(item, str) else item for item in items)
    if not most:
        return last
    return Text(", ".join(t.de for t in most), ", ".join(t.en for t in most)) + word + last
