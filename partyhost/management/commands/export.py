import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games import matches
from partyhost.conversation.incoming.replay import result_json
from partyhost.conversation.remarks import showing
from partyhost.parties.files.partyfile_export import gift_names, party_file
from partyhost.parties.models import Party
from partyhost.parties.santa import pairings
from partyhost.parties.shipping import destination, won_gifts
from partyhost.parties.trading import since_the_game


class Command(BaseCommand):
    help = "Print each party as a party file, with its results, parcels and messages for the host."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("ids", metavar="ID", nargs="+", type=int)

    def handle(self, *, ids: list[int], **options: Any) -> None:
        parties = [Party.objects.filter(pk=pk).first() for pk in ids]
        if None in parties:
            raise CommandError(f"There is no party {ids[parties.index(None)]}.")
        for party in filter(None, parties):
            self.stdout.write(json.dumps(_exported(party)))


def _exported(party: Party) -> dict[str, Any]:
    players, gifts = {guest.key: guest.name for guest in party.guests.all()}, gift_names(party)
    tables = [
        # A refused reply changes nothing, so a stored match has none to list.
        {"refused": [], **result_json(matches.result(table.match), players, gifts)}
        for table in party.tables.select_related("match")
    ]
    parcels = [
        {
            "gift": gift.name or gifts[gift.key],
            "from": gift.bringer.name if gift.bringer else "host",
            "to": gift.winner.name,
            "parcel": gift.parcel.pk,
            "status": gift.parcel.status,
            "tracking": gift.parcel.tracking or None,
            "address": destination(gift) or None,
            "from_shop": gift.parcel.from_shop,
        }
        for gift in won_gifts(party).order_by("parcel", "pk")
        if gift.parcel and gift.winner
    ]
    trades = [
        {
            "from": trade.asker.name,
            "to": trade.asked.name,
            "offered": trade.offered.name or gifts[trade.offered.key],
            "wanted": trade.wanted.name or gifts[trade.wanted.key],
            "status": trade.state,
            "by_host": trade.by_host,
        }
        for trade in since_the_game(party)
    ]
    for_host = [
        {"guest": each.guest.name, "text": each.text} for each in party.host_messages.select_related("guest")
    ]
    results = {"status": party.status, "tables": tables, "parcels": parcels, "for_host": for_host}
    remarks = [
        {"guest": each.guest.name, "text": showing.words_of(each), "hidden": showing.is_hidden(each)}
        for each in showing.current(party).reverse()
    ]
    return {
        "id": party.pk,
        **party_file(party, for_operator=True),
        **results,
        "trades": trades,
        "remarks": remarks,
        **(_draw(party) if party.is_draw else {}),
    }


def _draw(party: Party) -> dict[str, dict[str, str]]:
    drawn = sorted(pairings.of(party), key=lambda each: each.giver_id)
    return {
        "draw": {each.giver.name: each.recipient.name for each in drawn},
        "stand_ins": {each.santa.name: each.recipient.name for each in drawn if each.gift.stand_in},
    }
