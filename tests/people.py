"""Someone at the site, through its pages and its API."""

import html
import re
from dataclasses import dataclass

from django.test import Client

from competition.models import User

LOGIN_PASSWORD = "pencil and paper"
CONTEST = "/contests/cup/"
ROUND = "/contests/cup/rounds/1/"
API = "/api/v1/contests/cup"


def text_of(response):
    page = re.sub(r"<[^>]+>", " ", re.sub(r"</?(time|b|strong|code)\b[^>]*>", "", response.text))
    return " ".join(html.unescape(page).split())


@dataclass
class Person:
    client: Client
    user: User | None

    def get(self, url, **more):
        return self.client.get(url, **more)

    def post(self, url, data=None, **more):
        return self.client.post(url, data or {}, **more)

    def reads(self, url, **more):
        return text_of(self.get(url, follow=True, **more))

    def start(self, round="1"):
        return self.client.post(f"{API}/rounds/{round}/attempt")

    def attempt(self, round="1"):
        return self.get(f"{API}/rounds/{round}/attempt").json()

    def save(self, puzzle, code, **more):
        url = f"{API}/rounds/{puzzle.split('.')[0]}/answers/{puzzle}"
        return self.client.put(url, {"code": code, **more}, "application/json")

    def entries(self, round="1"):
        return {id: entry["code"] for id, entry in self.attempt(round)["answers"].items()}

    def standings(self):
        return {row["user"]: row for row in self.get(f"{API}/standings").json()["standings"]}
