"""One's profile, and invitations. django-allauth has the other account pages."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from competition.forms.accounts import ProfileForm
from competition.services import accounts, entrants
from competition.views._shared import logged_in


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def profile(request: HttpRequest) -> HttpResponse:
    user = logged_in(request)
    form = ProfileForm(user, request.POST or None)
    if form.is_valid():
        typed = form.cleaned_data
        accounts.update_profile(user, typed["name"], typed["country"], typed["timezone"])
        accounts.change_email(user, typed["email"])
        messages.success(request, _("Your profile is saved."))
        return redirect("profile")
    return render(request, "account/profile.html", {"form": form})


@require_http_methods(["GET", "HEAD", "POST"])
def invitation(request: HttpRequest, secret: str) -> HttpResponse:
    if request.method == "POST" and request.user.is_authenticated:
        entrant = entrants.claim(secret, logged_in(request), timezone.now())
        messages.success(
            request, _("You now take part as %(name)s.") % {"name": entrant.shown_name}
        )
        return redirect(entrant.contest)
    return render(request, "account/invitation.html", {"invited": entrants.invited_by(secret)})
