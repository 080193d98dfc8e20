from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from competition.views import answer_form


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """A failed CSRF check. If it was an answer form, the page hands the codes back."""
    return render(
        request, "403_csrf.html", {"typed": answer_form.changed(request.POST)}, status=403
    )
