"""The host's view of every parcel, and trades after the game."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from partyhost.conversation.after import deliveries, parcel_steps, trades
from partyhost.parties import locking, shipping, trading
from partyhost.parties.countries import country_name
from partyhost.parties.models import Gift, Parcel, Party
from partyhost.parties.problems import Problem
from partyhost.web import access
from partyhost.web.editing import posted, problems_shown_on
from partyhost.web.fields import LongSelect
from partyhost.web.parcels import repacking
from partyhost.web.parcels.refusals import plan_changed

Row = TypeVar("Row", Gift, Parcel)


class TradeForm(forms.Form):
    """Each choice names a gift and its winner as shown, so a stale page or a second click trades nothing."""

    first = forms.ChoiceField(label=_("One guest"), widget=LongSelect)
    second = forms.ChoiceField(label=_("The other guest"), widget=LongSelect)

    def __init__(self, gifts: Sequence[Gift], data: Mapping[str, Any] | None) -> None:
        super().__init__(data)
        self.movable = shipping.movable_among(gifts)
        choices = [(shipping.as_held(gift), trades.picker_line(gift, gifts)) for gift in self.movable]
        for field in self.fields.values():
            field.choices = [("", _("Choose")), *choices]  # type: ignore[attr-defined]
            field.error_messages["invalid_choice"] = _(
                "That gift has been sent or traded since. Choose again."
            )

    def holdings(self) -> dict[int, int]:
        pairs = (choice.split(":") for choice in self.cleaned_data.values())
        return {int(gift): int(winner) for gift, winner in pairs}


@access.host_view
def parcels(request: HttpRequest, party: Party) -> HttpResponse:
    gifts = shipping.load_won_gifts(party) if party.status == Party.Status.FINISHED else []
    form = TradeForm(gifts, posted(request))
    if form.is_valid():
        with problems_shown_on(form):
            with locking.changing(party.pk) as locked:
                trades.record(locked, form.holdings())
            messages.success(request, _("The trade is recorded. We tell those it affects, where we can."))
            return redirect("party_parcels", party.pk)
    packed: dict[Parcel, list[Gift]] = defaultdict(list)
    for gift in gifts:
        if gift.parcel:
            packed[gift.parcel].append(gift)
    overdue = bool(party.deliver_by and party.deliver_by < timezone.localdate(timezone=party.zone))
    context = {
        "party": party,
        "form": form,
        "won": gifts,
        "rejoinable": shipping.rejoinable(gifts, gifts),
        "parcels": [
            (
                parcel,
                inside,
                shipping.destination(inside[0]),
                country_name(shipping.abroad(inside[0])),
                overdue and not parcel.sent_at,
            )
            for parcel, inside in sorted(packed.items(), key=lambda item: item[0].pk)
        ],
        "arrived": sum(1 for parcel in packed if parcel.received_at),
        "by_hand": [gift for gift in gifts if not gift.parcel and not shipping.is_stranded(gift)],
        "stranded": [gift for gift in gifts if shipping.is_stranded(gift)],
        "can_trade": len(form.movable) > 1,
        "trades": [
            (trade, trades.facts(trade), trading.can_be_reversed(trade))
            for trade in trading.since_the_game(party).order_by("-pk")
        ],
    }
    return render(request, "web/parcels/host.html", context)


@require_POST
@access.host_view
def mark(request: HttpRequest, party: Party, parcel_id: int) -> HttpResponse:
    def act(party: Party) -> object:
        parcel = _still_there(party.parcels.filter(pk=parcel_id).first())
        tracking = request.POST.get("tracking", "")
        if "sent_to" in request.POST:
            parcel_steps.correct_destination(party, parcel, request.POST["sent_to"])
            return _("The address that it went to is saved.")
        if "correct" in request.POST:
            parcel_steps.correct_tracking(party, parcel, tracking)
            return _("The tracking number is saved.")
        if "arrived" in request.POST:
            if tracking.strip():
                shipping.mark_sent(parcel, tracking)
            parcel_steps.mark_received(party, list(shipping.won_gifts(party).filter(parcel=parcel)))
            return _("The parcel is marked as arrived.")
        parcel_steps.mark_sent(party, parcel, tracking)
        return _("The parcel is marked as sent.")

    return follow_up(request, party, act)


@require_POST
@access.host_view
def not_sent(request: HttpRequest, party: Party, parcel_id: int) -> HttpResponse:
    def act(party: Party) -> object:
        parcel_steps.unmark_sent(party, _still_there(party.parcels.filter(pk=parcel_id).first()))
        return _("Undone: the parcel has not been sent yet.")

    return follow_up(request, party, act)


@require_POST
@access.host_view
def not_arrived(request: HttpRequest, party: Party, gift_id: int) -> HttpResponse:
    def act(party: Party) -> object:
        parcel_steps.unmark_received(
            party, _still_there(shipping.won_gifts(party).filter(pk=gift_id).first())
        )
        return _("Undone: it has not arrived yet.")

    return follow_up(request, party, act)


@require_POST
@access.host_view
def settle(request: HttpRequest, party: Party, gift_id: int) -> HttpResponse:
    def act(party: Party) -> object:
        gift = shipping.won_gifts(party).filter(pk=gift_id).first()
        parcel_steps.mark_received(
            party, [_still_there(gift if gift and shipping.is_stranded(gift) else None)]
        )
        return _("It is marked as handed over.")

    return follow_up(request, party, act)


@require_POST
@access.host_view
def shop(request: HttpRequest, party: Party, gift_id: int) -> HttpResponse:
    def act(party: Party) -> object:
        gift = shipping.won_gifts(party).filter(pk=gift_id).first()
        gift = _still_there(gift if gift and request.POST.get("winner") == str(gift.winner_id) else None)
        from_shop = "post" not in request.POST
        deliveries.choose_shop(party, gift, from_shop)
        return _("It will be ordered from a shop.") if from_shop else _("It will be posted.")

    return follow_up(request, party, act)


@require_POST
@access.host_view
def repack(request: HttpRequest, party: Party) -> HttpResponse:
    return follow_up(
        request, party, lambda party: repacking.apply(request, party, shipping.load_won_gifts(party))
    )


def _still_there(row: Row | None) -> Row:
    if not row:
        raise plan_changed()
    return row


def follow_up(request: HttpRequest, party: Party, act: Callable[[Party], object]) -> HttpResponse:
    try:
        with locking.changing(party.pk) as party:
            messages.success(request, str(act(party)))
    except Problem as problem:
        messages.error(request, str(problem))
    return redirect("party_parcels", party.pk)
