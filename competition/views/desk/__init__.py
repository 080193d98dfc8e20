"""The arbiter's desk. Organisers have it too."""

from competition.queries.access import Viewer


def sees_everything(viewer: Viewer) -> bool:
    return viewer.sees_everything
