"""Announcements and answers in the console."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from competition.forms.people import AnnouncementForm, AnswerForm
from competition.models import Question
from competition.queries import console
from competition.queries.access import Viewer
from competition.services import messages as services
from competition.views._shared import WRITE, done, form_page, in_seconds, only_if, sent
from competition.views.console import organises


@only_if(organises)
def messages(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    contest = viewer.contest
    form = AnnouncementForm(contest, *sent(request))

    def act() -> HttpResponse:
        services.announce(
            viewer, form.cleaned_data["text"], form.cleaned_data["round"], timezone.now()
        )
        return done(request, _("It is announced."), "console-messages", contest.slug)

    questions = Question.objects.filter(entrant__contest=contest).select_related("entrant", "round")
    return form_page(
        request,
        viewer,
        form,
        act,
        "console/messages.html",
        in_seconds(10),
        waiting=console.open_questions(contest),
        answered=questions.exclude(answered=None).order_by("-answered")[:200],
        announcements=contest.announcements.select_related("round").order_by("-at"),
    )


@only_if(organises, WRITE)
def withdraw(request: HttpRequest, viewer: Viewer, pk: int) -> HttpResponse:
    services.withdraw(viewer, get_object_or_404(viewer.contest.announcements, pk=pk))
    return done(request, _("It is withdrawn."), "console-messages", viewer.contest.slug)


@only_if(organises)
def answer(request: HttpRequest, viewer: Viewer, pk: int) -> HttpResponse:
    question = get_object_or_404(Question, pk=pk, entrant__contest=viewer.contest)
    form = AnswerForm(
        *sent(request), initial={"answer": question.answer, "public": question.public}
    )

    def act() -> HttpResponse:
        services.answer(
            viewer,
            question,
            form.cleaned_data["answer"],
            form.cleaned_data["public"],
            timezone.now(),
        )
        return done(request, _("It is answered."), "console-messages", viewer.contest.slug)

    title = _("%(name)s asks") % {"name": question.entrant.shown_name}
    return form_page(
        request, viewer, form, act, title=title, quote=question.text, submit=_("Send the answer")
    )
