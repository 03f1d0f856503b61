"""One card for the host's phone and one for their email, each with forms to add, confirm and remove it."""

from dataclasses import dataclass

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from notifications.channels import registry
from notifications.outgoing import errors
from partyhost.conversation.host.by_message import proving, sending, teaching
from partyhost.parties import host_contacts
from partyhost.parties.locking import changing
from partyhost.parties.models import HostContact, Party
from partyhost.parties.problems import Problem
from partyhost.web.access import host_of, host_view
from partyhost.web.editing import once

PHONE, EMAIL = HostContact.Kind.values


class AddressForm(forms.Form):
    address = forms.CharField(max_length=254)

    def __init__(self, data: QueryDict | None, prefix: str) -> None:
        super().__init__(data, prefix=prefix)
        field = self.fields["address"]
        field.label = _("Your mobile number") if prefix == PHONE else _("Your email address")
        field.widget = (forms.TelInput if prefix == PHONE else forms.EmailInput)(
            {"autocomplete": "tel" if prefix == PHONE else "email"}
        )


class CodeForm(forms.Form):
    code = forms.CharField(
        label=gettext_lazy("The six-digit code"),
        max_length=40,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "one-time-code"}),
    )


@dataclass
class Card:
    kind: str
    address_form: AddressForm
    code_form: CodeForm
    is_practice: bool
    is_possible: bool
    proved: str = ""
    trouble: str = ""  # why the proved one does not work
    pending: str = ""  # where a code has gone
    practice_phone: int = 0


@host_view
def host_contacts_page(request: HttpRequest, party: Party) -> HttpResponse:
    cards = [_card(request, party, kind) for kind in (PHONE, EMAIL)]
    for card in cards:
        if request.POST.get("kind") == card.kind and _change(request, party, card):
            return redirect("host_contacts", party.pk)
    context = {"party": party, "cards": cards, "commands": teaching.commands(party)}
    return render(request, "web/by_message/page.html", context)


def _card(request: HttpRequest, party: Party, kind: str) -> Card:
    step = request.POST.get("step") if request.POST.get("kind") == kind else ""
    is_practice = sending.is_practice(party, kind)
    card = Card(
        kind,
        AddressForm(request.POST if step == "offer" else None, prefix=kind),
        CodeForm(request.POST if step == "prove" else None, prefix=kind),
        is_practice,
        is_possible=is_practice or bool(registry.reaching(kind) and not party.rehearsal),
    )
    for row in host_contacts.of_host(party, request.user.pk).filter(kind=kind):
        contact = sending.contact_of(row)
        card.practice_phone = contact.pk if contact and is_practice else 0
        if not row.proved:
            card.address_form.initial["address"] = host_contacts.shown(row)
            card.pending = host_contacts.shown(row) if proving.is_awaited(row) or step == "prove" else ""
            continue
        card.proved = host_contacts.shown(row)
        if contact and (code := sending.obstacle(contact)):
            stopped = _("It has opted out of our messages. Send us START from it.")
            card.trouble = stopped if code == "stopped" else errors.explain(code)
        elif not contact and row.practice:
            card.trouble = _(
                "It was proved only on a practice phone. Texts are real now, so ask for a new code."
            )
            card.address_form.initial.setdefault("address", card.proved)
    return card


def _change(request: HttpRequest, party: Party, card: Card) -> bool:
    """False when a form is refused, and is to be shown again."""
    host, step = host_of(request), request.POST.get("step")
    if step in ("remove", "cancel"):
        with changing(party.pk) as party:
            own = host_contacts.of_host(party, host.pk).filter(kind=card.kind)
            (own if step == "remove" else own.filter(proved=False)).delete()
        if step == "remove":
            messages.success(request, _("Removed. It no longer runs this party."))
        return True
    form, field = (card.code_form, "code") if step == "prove" else (card.address_form, "address")
    if not form.is_valid():
        return False
    act = proving.prove if step == "prove" else proving.offer
    try:
        with changing(party.pk) as party:
            refusal = once(request, lambda: act(party, host, card.kind, form.cleaned_data[field]) or "")
    except Problem as problem:
        refusal = str(problem)
    if refusal:
        form.add_error(field, refusal)
    return not refusal
