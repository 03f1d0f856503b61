"""Stored matches. Whatever changes one runs inside the caller's transaction and lock."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Any

import msgspec
from django.db.models import OuterRef, QuerySet, Subquery

from games.engine import chance, types
from games.engine.options import as_json
from games.engine.types import Ask, BadSetup, Entrant, Event, HandOut, Refused, Result, Source
from games.engine.view import View
from games.models import Match, Move
from games.registry import RULES


def start(
    game: str,
    entrants: Sequence[Entrant],
    options: Mapping[str, Any],
    *,
    known: Mapping[str, Any] | None = None,
    deal: Mapping[str, Any] | None = None,
    seed: str | None = None,
) -> tuple[Match, list[Event]]:
    """Deal and store a match, or raise BadSetup. `known` overrides any of the deal's fields that it has."""
    if game not in RULES:
        raise BadSetup(f"game: {game!r} is not one of {', '.join(RULES)}")
    rules, seed = RULES[game], seed or chance.new_seed()
    options = as_json(rules.options(options))
    deal = dict(rules.deal(entrants, options, seed) if deal is None else deal)
    deal |= {field: value for field, value in (known or {}).items() if field in deal}
    position, events = rules.start(entrants, options, deal, seed)
    state = rules.dump(position)
    match = Match.objects.create(
        game=game,
        rules_version=rules.version,
        seed=seed,
        entrants=msgspec.to_builtins(list(entrants)),
        options=options,
        deal=deal,
        first_state=state,
        first_events=msgspec.to_builtins(events),
        state=state,
        finished=not rules.asks(position),
    )
    match.position = position
    return match, events


def move(match: Match, move: types.Move, source: str) -> list[Event]:
    """Make and record a move, or raise Refused and change nothing."""
    return _record(match, move, source, *match.rules.apply(match.position, move))


def end(match: Match) -> list[Event]:
    return _record(match, types.Move("", Move.END), Source.HOST, *match.rules.end(match.position))


def undo(match: Match, staying_out: Collection[str] = ()) -> list[types.Move]:
    """Take back the last of the `undoable` moves, and return it. Those after it are made again."""
    last = undoable(match, staying_out).first()
    if last is None:
        raise Refused("nothing_to_undo")
    rows = list(match.moves.filter(number__gte=last.number - 1))
    match.moves.filter(number__gte=last.number).delete()
    earlier = rows[0].state if last.number > 1 else match.first_state
    _store(match, match.rules.load(earlier), last.number - 1)
    for row in rows:
        if row.number > last.number:
            move(match, _as_move(row), row.source)
    return [_as_move(last)]


def undoable(match: Match, staying_out: Collection[str] = ()) -> QuerySet[Move]:
    """Answers, removals and an early end, newest first. Removals of those `staying_out` are for good."""
    return undoable_in({match: staying_out})


def undoable_in(staying_out: Mapping[Match, Collection[str]]) -> QuerySet[Move]:
    """The `undoable` moves of several matches of one game."""
    asides = {action for match in staying_out for action in match.rules.asides}
    rows = Move.objects.filter(match__in=list(staying_out)).exclude(action__in=asides)
    for match, players in staying_out.items():
        if players:
            rows = rows.exclude(match=match, action="remove", player__in=players)
    return rows.defer("state", "events").order_by("-number")


def why_not(match: Match, move: types.Move) -> str:
    """The reason that the move would be refused for, or "". Nothing is changed."""
    try:
        match.rules.apply(match.position, move)
    except Refused as refused:
        return refused.reason
    return ""


def gifts(match: Match) -> set[str]:
    return match.rules.gifts(match.position)


def removals(listed: Collection[Match]) -> list[tuple[Match, str, set[str]]]:
    """Each player who was removed from one of these matches, and the gifts that left the game with them."""
    by_id, found = {match.pk: match for match in listed}, []
    earlier = Move.objects.filter(match=OuterRef("match"), number=OuterRef("number") - 1).values("state")
    rows = Move.objects.filter(match__in=by_id, action="remove").annotate(before=Subquery(earlier))
    for match_id, player, *states in rows.values_list("match", "player", "before", "state"):
        match = by_id[match_id]
        before, after = (match.rules.gifts(match.rules.load(state or match.first_state)) for state in states)
        found.append((match, player, before - after))
    return found


def asks(match: Match) -> tuple[Ask, ...]:
    return match.rules.asks(match.position)


def view(match: Match, player: str | None) -> View:
    return match.rules.view(match.position, player)


def result(match: Match) -> Result:
    return match.rules.result(match.position)


def hand_out(match: Match) -> HandOut:
    return match.rules.hand_out(match.rules.options(match.options), match.deal)


class Step(msgspec.Struct, frozen=True):
    """The deal or one move. Private events are included: check each one's audience."""

    events: list[Event]
    player: str = ""
    action: str = ""
    source: str = ""


def histories(listed: Collection[Match]) -> dict[int, list[Step]]:
    """By match id, oldest first, and without any move that was made after its match was read."""
    steps: dict[int, list[Any]] = {match.pk: [{"events": match.first_events}] for match in listed}
    counts = {match.pk: match.move_count for match in listed}
    rows = Move.objects.filter(match__in=listed).order_by("number")
    for row in rows.values("match", "number", "events", "player", "action", "source"):
        if row["number"] <= counts[row["match"]]:
            steps[row["match"]].append(row)
    return msgspec.convert(steps, dict[int, list[Step]])


def events_since(match: Match, moment: datetime | None) -> list[Event]:
    """The events of moves made after `moment`, or all since the deal. Check each one's audience."""
    rows = match.moves.filter(created_at__gt=moment) if moment else match.moves.all()
    steps = [[] if moment else match.first_events, *rows.values_list("events", flat=True)]
    return msgspec.convert([event for step in steps for event in step], list[Event])


def set_aside(events: Sequence[Event]) -> set[str]:
    """The players whose prize never came."""
    latest = {event.player: event.kind for event in events if event.kind in ("set_aside", "put_back")}
    return {player for player, kind in latest.items() if kind == "set_aside"}


def set_aside_in(match_ids: Collection[int]) -> set[str]:
    """As `set_aside`, for stored matches."""
    rows = Move.objects.filter(match__in=match_ids, action__in=["set_aside", "put_back"])
    events = [event for step in rows.values_list("events", flat=True) for event in step]
    return set_aside(msgspec.convert(events, list[Event]))


def _as_move(row: Move) -> types.Move:
    return types.Move(row.player, row.action, row.target)


def _record(match: Match, made: types.Move, source: str, position: Any, events: list[Event]) -> list[Event]:
    _store(match, position, match.move_count + 1)
    Move.objects.create(
        match=match,
        number=match.move_count,
        player=made.player,
        action=made.action,
        target=made.target,
        source=source,
        events=msgspec.to_builtins(events),
        state=match.state,
    )
    return events


def _store(match: Match, position: Any, move_count: int) -> None:
    match.position, match.state = position, match.rules.dump(position)
    match.move_count, match.finished = move_count, not match.rules.asks(position)
    Match.objects.filter(pk=match.pk).update(
        state=match.state, move_count=move_count, finished=match.finished
    )
