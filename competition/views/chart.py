"""Coordinates for results/chart.html: places over rounds, laid out for a desk and for a phone."""

from dataclasses import dataclass

_LOWEST_PLACE = 12


@dataclass(frozen=True)
class Course:
    name: str
    places: list[int | None]

    @property
    def levels(self) -> list[tuple[int, int]]:
        """By column. A place below the chart's edge is drawn at the edge."""
        return [(i, min(place, _LOWEST_PLACE + 1)) for i, place in enumerate(self.places) if place]


@dataclass(frozen=True)
class _Layout:
    kind: str
    left: int
    plot: int
    names: int
    letters: int
    row: int


_LAYOUTS = (_Layout("wide", 56, 640, 240, 28, 30), _Layout("compact", 36, 160, 136, 19, 22))


def charts(courses: list[Course], columns: list[str]) -> list[dict[str, object]]:
    if len(columns) < 2 or not any(course.levels for course in courses):
        return []
    return [_chart(courses, columns, layout) for layout in _LAYOUTS]


def _chart(courses: list[Course], columns: list[str], layout: _Layout) -> dict[str, object]:
    def x(column: int) -> int:
        return layout.left + column * layout.plot // (len(columns) - 1)

    def y(level: int) -> int:
        return 16 + level * layout.row

    lowest = max(level for course in courses for _, level in course.levels)
    return {
        "layout": layout,
        "right": layout.left + layout.plot,
        "width": layout.left + layout.plot + layout.names,
        "height": y(max(lowest, len(courses))) + 20,
        "columns": [(x(column), id) for column, id in enumerate(columns)],
        "levels": [(y(n), f"{n}+" if n > _LOWEST_PLACE else n) for n in range(1, lowest + 1)],
        "lines": [
            {
                "name": course.name,
                "label": y(rank),
                "dots": [(x(i), y(n)) for i, n in course.levels],
            }
            for rank, course in enumerate(courses, 1)
        ],
    }
