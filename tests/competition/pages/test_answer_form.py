"""The form as a browser without JavaScript sends it."""

import html
import re

import pytest
from django.db import OperationalError, connection

from competition.models import Answer
from tests.people import ROUND, text_of


def form_in(response):
    inputs = re.findall(r'<input [^>]*?name="([^"]+)" value="([^"]*)"', response.text)
    return {name: html.unescape(value) for name, value in inputs}


@pytest.fixture
def form(cup, ada, clock):
    clock("09:00")
    return form_in(ada.post(ROUND + "start/", follow=True))


def test_save_stores_the_changed_fields_and_shows_their_receipts(ada, form, clock):
    clock("09:41:07")
    page = ada.post(ROUND, form | {"code:1.1": '<b>"A'}, follow=True)
    assert ada.entries() == {"1.1": '<b>"A'}
    assert "saved at 09:41:07" in text_of(page)
    assert '<b>"A' not in page.text


def test_an_older_tab_saves_only_what_was_changed_in_it(ada, form):
    ada.save("1.1", "NEWER")
    ada.post(ROUND, form | {"code:1.2": "B"})
    assert ada.entries() == {"1.1": "NEWER", "1.2": "B"}


def test_a_conflict_shows_both_values_and_a_second_save_settles_it(ada, form):
    ada.save("1.1", "THERE")
    page = ada.post(ROUND, form | {"code:1.1": "HERE", "code:1.2": "B", "action": "done"})
    assert re.search("Saved there: THERE .* Typed here: HERE", text_of(page))
    assert (ada.entries(), ada.attempt()["done"]) == ({"1.1": "THERE", "1.2": "B"}, False)
    ada.post(ROUND, form_in(page))
    assert ada.entries() == {"1.1": "HERE", "1.2": "B"}


def test_the_same_form_sent_twice_is_no_conflict(ada, form):
    replies = [ada.post(ROUND, form | {"code:1.1": "A"}).status_code for _ in range(2)]
    assert (replies, Answer.objects.count()) == ([302, 302], 1)


def test_done_saves_and_locks_and_can_be_undone(ada, form):
    page = ada.post(ROUND, form | {"code:1.1": "A", "action": "done"}, follow=True)
    assert (page.text.count(" readonly"), ada.entries()) == (2, {"1.1": "A"})
    page = ada.post(ROUND, form_in(page) | {"action": "resume"}, follow=True)
    assert " readonly" not in page.text


def test_after_the_deadline_the_page_lists_what_counts_and_what_was_late(ada, form, clock):
    ada.save("1.1", "IN TIME")
    clock("09:46")
    page = ada.post(ROUND, form | {"code:1.2": "SLOW"})
    assert "Too late to count: SLOW" in text_of(page)
    assert (form_in(page)["code:1.1"], form_in(page)["code:1.2"]) == ("IN TIME", "")


def test_a_refused_write_keeps_what_was_typed_and_says_not_saved(ada, form):
    def refuse(execute, sql, *more):
        if sql.startswith(("INSERT", "UPDATE")):
            raise OperationalError("disk full")
        return execute(sql, *more)

    with connection.execute_wrapper(refuse):
        page = ada.post(ROUND, form | {"code:1.1": "A"})
    assert (page.status_code, form_in(page)["code:1.1"]) == (503, "A")
    assert "not saved" in text_of(page)


def test_a_lost_login_hands_the_codes_back(person, form):
    assert "1.1 KEEP ME" in text_of(person().post(ROUND, form | {"code:1.1": "KEEP ME"}))


def test_a_stale_csrf_token_hands_the_codes_back(ada, form):
    ada.client.handler.enforce_csrf_checks = True
    page = ada.post(ROUND, form | {"code:1.1": "KEEP ME", "csrfmiddlewaretoken": "x" * 64})
    assert (page.status_code, "1.1 KEEP ME" in text_of(page)) == (403, True)
