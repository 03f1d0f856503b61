"""The tables that a host may start from."""

from dataclasses import dataclass

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from partyhost.conversation.games.own_table import TypedRow
from partyhost.parties.models import Party
from partyhost.parties.parsing.text import quote
from partyhost.web.decks import drafts
from partyhost.web.decks.tables import PartyTable, Rows
from partyhost.web.models import TableDraft


@dataclass(frozen=True)
class Source:
    key: str
    title: str
    blurb: str
    rows: Rows
    size: str = ""
    draft: TableDraft | None = None


def offered(table: PartyTable, host: User, size: int) -> dict[str, list[Source]]:
    """The sources, by heading. A blank table has `size` rows where the game fixes their number."""
    stock = [
        Source(f"stock-{place}", each.title, each.blurb, each.rows, table.size_in_words(each.rows))
        for place, each in enumerate(table.kind.stock())
    ]
    rows = size if size in table.kind.sizes else min(table.kind.sizes, default=1)
    blank = Source("blank", _("Blank"), _("Write it all yourself."), (TypedRow(),) * rows)
    hosted = Party.objects.hosted_by(host.pk).filter(rehearsal=False).exclude(pk=table.party.pk)
    others = [
        _source(table, f"party-{party.pk}", party.name, PartyTable.of(party, table.game.key).rows)
        for party in hosted.order_by("-pk")
        if party.options_for(table.game.key)
    ]
    # A draft that was unsaved when its game started can only be used in another party.
    late = TableDraft.objects.filter(party__in=hosted, game=table.game.key, author=host, replaced=False)
    others += [
        _kept(table, draft, _("%(party)s, not saved") % {"party": draft.party.name})
        for draft in late.select_related("party").order_by("-pk")
    ]
    earlier = [
        _kept(table, draft, _("Replaced") if draft.replaced else _("Not saved")) for draft in drafts.of(table)
    ]
    return {
        _("Ready to play"): [*stock, blank],
        _("From your other parties"): [each for each in others if table.is_own_work(each.rows)],
        _("Earlier versions"): earlier,
    }


def _kept(table: PartyTable, draft: TableDraft, title: str) -> Source:
    return _source(table, f"draft-{draft.pk}", title, drafts.rows_of(draft), draft)


def _source(table: PartyTable, key: str, title: str, rows: Rows, draft: TableDraft | None = None) -> Source:
    """Its blurb quotes a row that is in neither the party's table nor a stock one, to tell it apart."""
    known = {row.text for each in (table.rows, *(s.rows for s in table.kind.stock())) for row in each}
    written = sorted((row for row in rows if row.text), key=lambda row: row.text in known)
    texts = [table.kind.text_of(row) for row in written]
    return Source(key, title, f"“{quote(texts[0])}”" if texts else "", rows, table.size_in_words(rows), draft)
