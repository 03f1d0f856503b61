"""The set-up page: is everything working, the details of Twilio and mail, and a test message each way."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from notifications import config
from notifications.channels import registry
from notifications.channels.email import config as mail_config
from notifications.channels.twilio import config as twilio_config
from notifications.channels.twilio import reception
from notifications.models import Outgoing
from notifications.outgoing import errors
from partyhost.conversation.outgoing import probes
from partyhost.installation import doctor
from partyhost.parties.parsing.emails import read_email
from partyhost.parties.parsing.phones import read_phone
from partyhost.parties.problems import Problem
from partyhost.web import access
from partyhost.web.editing import once, problems_shown_on
from partyhost.web.operator import saving
from partyhost.web.operator.forms import SettingsForm, SiteForm, TwilioForm
from partyhost.web.operator.mail_forms import MailboxForm, SendingForm

SECTIONS: dict[str, type[SettingsForm]] = {
    "twilio": TwilioForm,
    "sending": SendingForm,
    "mailbox": MailboxForm,
    "site": SiteForm,
}
WATCHED_FOR = timedelta(minutes=15)


class ProbeForm(forms.Form):
    to = forms.CharField(label=_("Your mobile number or email"), max_length=254)

    def send(self) -> Outgoing:
        typed = self.cleaned_data["to"]
        transport = registry.reaching("email" if "@" in typed else "phone")
        try:
            address = (
                read_email(typed) if "@" in typed else read_phone(typed, twilio_config.sms_countries()[0])
            )
        except Problem as problem:
            raise Problem(problem, "to") from None
        if not transport:
            raise Problem(
                _("Set up sending email first.") if "@" in typed else _("Set up texts first."), "to"
            )
        return probes.send_probe(transport.key, address)


@access.operator_view
def setup(request: HttpRequest) -> HttpResponse:
    sent = request.POST.get("section")
    sections = {name: form(request.POST if name == sent else None, name) for name, form in SECTIONS.items()}
    probe_form = ProbeForm(request.POST if sent == "probe" else None)
    if sent in sections:
        form = sections[sent]
        if form.is_valid() or "forget" in request.POST:
            with problems_shown_on(form):
                _change(request, form)
                return _back_to(sent)
        form.keep_typed_secret()
    if sent == "webhook":
        outcome = reception.set_webhook()
        level = messages.SUCCESS if outcome.ok else messages.ERROR
        messages.add_message(request, level, f"{outcome.summary} {outcome.remedy}".strip())
        return _back_to("twilio")
    if probe_form.is_valid():
        with problems_shown_on(probe_form):
            request.session["probe"] = int(once(request, lambda: str(probe_form.send().pk)))
            return redirect(reverse("setup") + "#probe")
    context = {
        **sections,
        **_probe(request),
        "probe_form": probe_form,
        "opened": opened if (opened := sent or request.GET.get("open")) in SECTIONS else "",
        "refused": sent if sent in SECTIONS else "",
        "texts": twilio_config.twilio_account() is not None,
        "mails": mail_config.smtp_server() is not None,
        "reads_mail": mail_config.reads_mail(),
        "public_url": config.public_url(),
    }
    return render(request, "web/operator/setup.html", context)


@access.operator_view
def checks(request: HttpRequest) -> HttpResponse:
    """A page of its own, since a silent service takes seconds to give up on."""
    titles = {check: title for each in registry.TRANSPORTS.values() for title, check in each.checks().items()}
    sections = {titles[form.check]: name for name, form in SECTIONS.items() if form.check}
    context = {
        "findings": [(title, found, sections.get(title, "")) for title, found in doctor.findings()],
        "refused": request.GET.get("refused"),
    }
    template = "web/operator/checked.html" if "HX-Request" in request.headers else "web/operator/checks.html"
    return render(request, template, context)


def _change(request: HttpRequest, form: SettingsForm) -> None:
    if "forget" in request.POST:
        saving.erase(form)
        messages.success(request, _("Those details are erased."))
        return
    found = saving.save(form, anyway="anyway" in request.POST)
    if not found:
        messages.success(request, _("Saved."))
    elif found.ok:
        messages.success(request, _("Saved. %s") % found.summary)
    elif found.unchecked:
        messages.warning(request, _("Kept, but not fully checked. %s") % found.summary)
    else:
        messages.warning(request, _("Kept, but not working yet. %s") % found.summary)


def _back_to(section: str) -> HttpResponse:
    return redirect(reverse("setup", query={"open": section}, fragment=section))


def _probe(request: HttpRequest) -> Mapping[str, Any]:
    probe = Outgoing.objects.filter(pk=request.session.get("probe", 0), key=probes.KEY).first()
    if not probe:
        return {}
    reply, failed = probes.reply_to(probe), probe.state == Outgoing.State.FAILED
    return {
        "probe": probe,
        "delivery": errors.delivery_words(probe),
        "failed": failed,
        "reply": reply,
        "watching": not reply and not failed and timezone.now() - probe.created_at < WATCHED_FOR,
    }
