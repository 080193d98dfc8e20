"""The real server and worker, embedded and on PostgreSQL with Redis."""

import os
import secrets
import socket
import stat
from contextlib import closing, nullcontext
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

import psycopg2
import pytest

from tests.people import API
from tests.processes import Site, eventually
from tests.support import KEY_2, contest_files, round_table, write_folder


@pytest.fixture
def production():
    postgres, redis = (os.environ.get(f"KNOBEL_TEST_{name}") for name in ("POSTGRES", "REDIS"))
    if not (postgres and redis):
        reason = "Set KNOBEL_TEST_POSTGRES and KNOBEL_TEST_REDIS to test the production set-up."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    name = f"knobel_test_{secrets.token_hex(6)}"
    with closing(psycopg2.connect(postgres)) as connection:
        connection.autocommit = True
        connection.cursor().execute(f"CREATE DATABASE {name}")
        yield {"DATABASE_URL": urlsplit(postgres)._replace(path=name).geturl(), "REDIS_URL": redis}
        connection.cursor().execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.mark.parametrize("set_up", ["embedded", "production"])
def test_a_save_survives_a_kill_and_the_standings_come_by_themselves(request, tmp_path, set_up):
    separate = set_up == "production"
    site = Site(tmp_path, **(request.getfixturevalue("production") if separate else {}))
    site.run("user", "add", "ada")
    token = site.run("user", "token", "ada").removesuffix("\n")
    with site.serving() as server:
        now = datetime.now(UTC)
        round = round_table("1", now - timedelta(hours=1), now + timedelta(seconds=18))
        site.run("import", write_folder(tmp_path / "cup", contest_files(round=[round])))
        site.request("POST", f"{API}/rounds/1/attempt", token)
        assert site.request("PUT", f"{API}/rounds/1/answers/1.2", token, {"code": KEY_2})[0] == 200
        server.kill()
        eventually(lambda: not site.answers())

    with site.serving(), site.running("worker") if separate else nullcontext():
        rows = eventually(lambda: site.request("GET", f"{API}/standings")[1]["standings"])
    assert [(row["user"], row["total"]) for row in rows] == [("ada", "20")]
    assert "Traceback" not in site.log.read_text()


def test_the_site_is_safe_by_default(tmp_path):
    site = Site(tmp_path)
    key = tmp_path / "data" / "secret-key"
    with site.serving():
        first = key.read_text()
        status, page = site.request("GET", "/nowhere/")
        assert (status, b"There is no such page" in page) == (404, True)
        assert b"knobel-demo" not in site.request("GET", "/accounts/login/")[1]
        assert f"http://127.0.0.1:{site.port}/" in site.log.read_text()
    site.run("user", "add", "ada")
    assert (key.read_text(), len(first) >= 50) == (first, True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "log"]
    assert stat.S_IMODE(key.stat().st_mode) == 0o600


def test_a_port_in_use_is_said_plainly(tmp_path):
    site = Site(tmp_path)
    with socket.create_server(("127.0.0.1", site.port), reuse_port=True):
        assert "Choose another --port" in site.run("serve", "--port", site.port, status=2)


def test_a_bad_setting_is_named_without_a_traceback(tmp_path):
    site = Site(tmp_path, DATABASE_URL="mysql://localhost/knobel")
    assert "DATABASE_URL must be" in site.run("user", "add", "ada", status=2)
