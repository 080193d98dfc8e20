"""Serves the site with Granian."""

import multiprocessing
import os
import threading
from contextlib import suppress

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connections
from django.urls import get_resolver
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server import Server

from knobel.arrivals import Arrivals

CONNECTIONS = 16_384  # idle ones count too, and every open page has one


def serve(host: str, port: int, processes: int) -> None:
    _allow_open_files()
    connections.close_all()  # a web process must not inherit them
    Server(
        "knobel.server:application",
        factory=True,
        address=host,
        port=port,
        interface=Interfaces.ASGINL,
        workers=processes,
        backlog=4096,
        backpressure=CONNECTIONS,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.warning,
    ).serve()


def application() -> Arrivals:
    """Runs once in each web process."""
    wsgi = get_wsgi_application()
    get_resolver().check()  # loads every view now, not during someone's first request
    threading.Thread(target=_end_with_parent, name="orphan-watch", daemon=True).start()
    if settings.EMBEDDED_WORKER:
        from knobel.celery import start_embedded_worker

        start_embedded_worker()
    return Arrivals(wsgi)


def _end_with_parent() -> None:
    """Or else, after `kill -9` on `knobel serve`, this process would keep the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _allow_open_files() -> None:
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = CONNECTIONS + 1024
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
