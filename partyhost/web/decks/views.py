"""The editor, its live preview, and the cards to cut out."""

from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from partyhost.conversation.games.own_table import TypedRow
from partyhost.conversation.host.edits import editing
from partyhost.parties.models import Party
from partyhost.parties.problems import Problem, Stale
from partyhost.web import access, page_language
from partyhost.web.decks import drafts, previews, sources
from partyhost.web.decks.sheet import Sheet
from partyhost.web.decks.tables import PartyTable

CARDS_ON_A_PAGE = 9


@access.host_view
def edit(request: HttpRequest, party: Party, game: str) -> HttpResponse:
    table, host = PartyTable.of(party, game), access.host_of(request)
    if request.method != "POST":
        return _page(request, Sheet.fresh(table))
    sheet = Sheet.posted(table, request.POST)
    action, _colon, argument = request.POST.get("act", "save").partition(":")
    said: dict[str, Any] = {}
    try:
        if action != "save":
            said["note"] = _change(sheet, host, action, argument)
        elif not (faults := _faults(sheet)):
            _save(sheet, host)
            messages.success(request, _("Saved."))
            return redirect("deck_edit", party.pk, game)
        else:
            said["faults"] = faults
    except Problem as problem:
        said["refusal"] = str(problem)
    drafts.keep(sheet.table, sheet.key, sheet.rows, host)
    return _page(request, sheet, **said)


def _change(sheet: Sheet, host: User, action: str, argument: str) -> str:
    """Does what a button asks, and returns any note for the host."""
    before, number = sheet.rows, _number(argument)
    match action:
        case "add":
            sheet.add(TypedRow())
        case "remove" if number is not None:
            sheet.remove(number)
        case "back" if number is not None:
            sheet.put_back(number)
        case "show":
            sheet.opened = number
        case "size" if number is not None:
            note = sheet.resize(number)
            if len(sheet.rows) < len(before):
                drafts.shelve(sheet.table, before, host)
            return note
        case "load":
            return _load(sheet, host, argument)
        case "dismiss":
            drafts.of(sheet.table).filter(author=host).exclude(key=sheet.key).update(replaced=True)
    return ""


def _load(sheet: Sheet, host: User, key: str) -> str:
    table, before = sheet.table, sheet.rows
    groups = sources.offered(table, host, len(before)).values()
    source = next((each for group in groups for each in group if each.key == key), None)
    if not source:
        raise Problem(_("That one is no longer there. Nothing has changed."))
    if (draft := source.draft) and not draft.replaced and draft.author_id == host.pk:
        drafts.forget(table, draft.key)  # Its rows become the draft of this visit.
    drafts.shelve(table, before, host)
    sheet.rows, sheet.spare = source.rows, ()
    sheet.opened = None if source.rows and source.rows[0].text else 0
    note = _("Loaded. Press Save to play with it.")
    if table.is_own_work(before):
        note += " " + _("What you had is kept under “Start from another”.")
    return note


def _faults(sheet: Sheet) -> list[tuple[str, str]]:
    """What stops the sheet from being saved: each fault's field id and words."""
    whole = sheet.table.kind.size_fault(len(sheet.rows))
    return [("rows", whole)] * bool(whole) + [
        (f"{field}-{each.place}", f"{each.name}: {fault}")
        for each in previews.of(sheet.table, sheet.rows)
        for field, fault in each.faults.items()
    ]


def _save(sheet: Sheet, host: User) -> None:
    with editing(sheet.table.party.pk) as locked:
        sheet.table = table = PartyTable.of(locked, sheet.table.game.key)
        if sheet.is_changed and sheet.drawn != table.mark and not table.is_fixed:
            overtaken, sheet.drawn = True, table.mark
            drafts.shelve(table, table.rows, None)
        else:
            overtaken = False
            if sheet.is_changed:
                table.store(sheet.rows)
            drafts.forget(table, sheet.key)
    # Raised outside the transaction, so that the draft of the other host's version is not rolled back.
    if overtaken:
        raise Stale(
            _(
                "Someone saved a different version after you opened this page. Yours is still below. "
                "Save again to replace theirs, which is kept under “Start from another”."
            )
        )


def _page(request: HttpRequest, sheet: Sheet, **said: Any) -> HttpResponse:
    table, host = sheet.table, access.host_of(request)
    offered = sources.offered(table, host, len(sheet.rows))
    left = [
        source
        for group in offered.values()
        for source in group
        if (draft := source.draft) and not draft.replaced and source.rows not in (sheet.rows, table.rows)
        if (draft.party_id, draft.author_id) == (table.party.pk, host.pk)
    ]
    context = {
        "party": table.party,
        "game": table.game,
        "table": table,
        "kind": table.kind,
        "sheet": sheet,
        "size": table.size_in_words(sheet.rows),
        "stock_title": table.stock_title(sheet.rows),
        "lines": previews.of(table, sheet.rows),
        "effects": table.kind.effects(),
        "sources": {
            heading: [each for each in group if not each.draft or each.rows != sheet.rows]
            for heading, group in offered.items()
        },
        "left": left[0] if left else None,
    }
    if "refusal" in said and sheet.drawn == table.mark != request.POST.get("drawn"):
        context["theirs"] = [each for each in previews.of(table, table.rows) if each.row not in sheet.rows]
    template = "web/decks/fixed.html" if table.is_fixed else "web/decks/edit.html"
    return render(request, template, context | said)


@require_POST
@access.host_view
def preview(request: HttpRequest, party: Party, game: str) -> HttpResponse:
    """Renders the rows that have just changed, and keeps the whole sheet as a draft."""
    table = PartyTable.of(party, game)
    sheet = Sheet.posted(table, request.POST)
    drafts.keep(table, sheet.key, sheet.rows, access.host_of(request))
    changed = set(map(_number, request.POST.getlist("changed")))
    context = {
        "kind": table.kind,
        "sheet": sheet,
        "size": table.size_in_words(sheet.rows),
        "stock_title": table.stock_title(sheet.rows),
        "lines": [each for each in previews.of(table, sheet.rows) if each.place in changed],
    }
    return render(request, "web/decks/live.html", context)


@access.host_view
def cut_outs(request: HttpRequest, party: Party, game: str) -> HttpResponse:
    table = PartyTable.of(party, game)
    if not table.kind.has_copies:
        raise Http404
    printing = page_language.to_print(request, party)
    with translation.override(printing["printed_in"]):
        cards = [
            (table.kind.text_of(row), table.kind.what_it_does(row))
            for row in table.rows
            for _copy in range(int(row.count))
        ]
    context = {"party": party, "game": table.game, "table": table, "pages": _pages(cards), **printing}
    return render(request, "web/decks/cards.html", context)


def _pages(cards: Sequence[tuple[str, str]]) -> list[Sequence[tuple[str, str]]]:
    return [cards[start : start + CARDS_ON_A_PAGE] for start in range(0, len(cards), CARDS_ON_A_PAGE)]


def _number(typed: str) -> int | None:
    return int(typed) if typed.isdecimal() and len(typed) < 9 else None
