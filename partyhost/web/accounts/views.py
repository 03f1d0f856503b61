"""Becoming a host through an invitation link, and the operator's list of hosts."""

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from partyhost.web import access
from partyhost.web.accounts import host_links
from partyhost.web.accounts.forms import NewHostForm
from partyhost.web.editing import once, posted, problems_shown_on
from partyhost.web.models import HostLink


@never_cache
def use_link(request: HttpRequest, token: str) -> HttpResponse:
    link = host_links.usable().filter(token=token).first()
    if not link:
        return render(request, "web/accounts/link_spent.html", status=404)
    host = access.host_of(request) if request.user.is_authenticated else None
    # Someone who tries out the link that they are about to send must not spend it.
    needless = host and _has_already(host, link)
    form = Form(posted(request)) if host else NewHostForm(posted(request))
    if form.is_valid() and not needless:
        with problems_shown_on(form):
            if isinstance(form, NewHostForm):
                return _sign_up(request, link, form) or _link_page(request, link, form)
            with transaction.atomic():
                host_links.spend(link, access.host_of(request))
            return _onward(link)
    return _link_page(request, link, form, needless=bool(needless))


def _sign_up(request: HttpRequest, link: HostLink, form: NewHostForm) -> HttpResponse | None:
    host = form.new_host()
    try:
        with transaction.atomic():
            host_links.spend(link, host)
    except IntegrityError:
        form.add_error("email", _("That email already has an account. Sign in to use this link."))
        return None
    login(request, host, "django.contrib.auth.backends.ModelBackend")
    return _onward(link)


def _link_page(request: HttpRequest, link: HostLink, form: Form, needless: bool = False) -> HttpResponse:
    return render(request, "web/accounts/link.html", {"link": link, "form": form, "needless": needless})


def _has_already(host: User, link: HostLink) -> bool:
    if link.party:
        return link.party.owner_id == host.pk or link.party.cohosts.filter(pk=host.pk).exists()
    return access.may_create_parties(host)


def _onward(link: HostLink) -> HttpResponse:
    return redirect("party", link.party_id) if link.party_id else redirect("home")


@access.operator_view
def hosts(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        once(request, lambda: host_links.make(access.host_of(request)).path)
        return redirect("hosts")
    context = {
        "hosts": [(host, access.may_create_parties(host)) for host in User.objects.order_by("pk")],
        "links": host_links.usable().filter(role=HostLink.Role.HOST),
    }
    return render(request, "web/accounts/hosts.html", context)


@require_POST
@access.operator_view
def withdraw_link(request: HttpRequest, link_id: int) -> HttpResponse:
    HostLink.objects.filter(pk=link_id, role=HostLink.Role.HOST).delete()
    messages.success(request, _("That link no longer works."))
    return redirect("hosts")
