"""LOOK, MORE and RULES."""

from django.utils.translation import gettext as _

from notifications.models import Outgoing
from partyhost.conversation.after import deliveries
from partyhost.conversation.games.registry import exchange
from partyhost.conversation.host import reminders
from partyhost.conversation.incoming.commands.sharing import label_for
from partyhost.conversation.incoming.commands.trades import offers
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.outgoing import memos
from partyhost.conversation.play import stickers
from partyhost.conversation.reading import Said
from partyhost.conversation.reading.languages import lexicon_of
from partyhost.conversation.reading.talk.cues import uncommon_words
from partyhost.conversation.wording import sizes
from partyhost.conversation.wording.standings import ranking, standings
from partyhost.conversation.wording.text import sentences, straighten
from partyhost.parties.hours import show_time
from partyhost.parties.models import Guest, Party

MOST_LINES_PICKED = 4


def look(context: MessageContext, said: Said, start: int = 0) -> None:
    guest = context.guest
    if not guest.table_id:
        context.say(_before_the_game(context.party, guest))
        return
    table = context.table
    lines = table.game.look(table.view(guest.key), guest.key, table.cast)
    if asked_about := _lines_about(said.rest, lines[1:]):
        context.say("\n".join(asked_about) + ".")
        return
    if context.party.finished_at and (plan := deliveries.plans(context.party, only=[guest]).get(guest)):
        lines = [*plan, _("How the game ended:"), *lines[1:]]
    if context.party.finished_at:
        lines = [*offers.pending_lines(context, guest), *lines]
    lines[0] = sentences(
        label_for(context, guest), table.if_paused(), lines[0], stickers.reminder(table, guest)
    )
    more_line, end = _("Send MORE for the rest."), len(lines)
    most = context.transport.page_segments
    if most and not _fits(context.party, lines[start:], most):
        end = start + 1
        while end < len(lines) and _fits(context.party, [*lines[start : end + 1], more_line], most):
            end += 1
    shown = lines[start:end] + ([more_line] if end < len(lines) else [])
    context.say("\n".join(shown or lines[:1]))
    about = context.answer.memo.about if context.answer.memo else None
    context.answer.memo = memos.LookMemo(more_from=end if end < len(lines) else None, about=about)
    context.answer.stands_alone = True


def who_leads(context: MessageContext, said: Said) -> None:
    guest, game = context.guest, exchange(context.party.game)
    if not (guest.table_id and game.has_points):
        context.say(_("This game has no points: everyone ends with a gift.") if guest.table_id else "")
        look(context, Said("look"))
        return
    table = context.table
    view = table.view(guest.key)
    if scores := standings(view, table.cast):
        words = _("Final scores: {ranking}.") if view.winners else _("Scores: {ranking}.")
        words = words.format(ranking=ranking(scores, guest.key))
    else:
        words = _("Nobody has scored yet. Cards score at the end of each round.")
    context.say(sentences(label_for(context, guest), words))
    context.answer.memo = memos.LookMemo()


def own_cards(context: MessageContext, said: Said) -> None:
    guest = context.guest
    lines = guest.table_id and context.table.game.own_cards(context.table.view(guest.key), guest.key)
    if not lines:
        look(context, Said("look"))
        return
    context.say(sentences(label_for(context, guest), "\n".join(lines)))
    context.answer.memo = memos.LookMemo()
    context.answer.stands_alone = True


def more(context: MessageContext, said: Said) -> None:
    """The rest of the last list that was cut short: the table's, or the open question's."""
    sent = context.contact.outgoing.filter(topic=context.party.topic_id).exclude(state=Outgoing.State.DROPPED)
    question = context.question
    for memo in map(memos.of, sent.order_by("-pk").only("memo", "contact")[:10]):
        if isinstance(memo, memos.LookMemo):
            if not memo.more_from:
                break
            look(context, Said("look"), memo.more_from)
            return
        if question and isinstance(memo, memos.GameMemo) and memo.question == question.pk:
            start = memo.more_from or 0
            context.ask_again("" if start else _("That was all. From the top:"), nonsense=False, start=start)
            return
    context.say(_("There is no more to show. Send LOOK to see the table."), nonsense=True)


def rules(context: MessageContext, said: Said) -> None:
    context.say(exchange(context.party.game).rules_text(context.party.game_options))
    context.answer.stands_alone = True


def _lines_about(question: str, lines: list[str]) -> list[str]:
    """The lines that share an uncommon word with the question, unless there are too many to answer it."""
    wanted = uncommon_words(question, lexicon_of(question))
    found = [line for line in lines if wanted & uncommon_words(line)]
    return found if len(found) <= MOST_LINES_PICKED else []


def _before_the_game(party: Party, guest: Guest) -> str:
    coming = party.guests.filter(rsvp=Guest.Rsvp.IN).count()
    lines = [_("%(party)s: %(count)d coming so far.") % {"party": party.name, "count": coming}]
    if party.status != Party.Status.PLANNING:
        return _("The game has begun without you. Ask the host to add you.")
    if party.starts_at:
        lines.append(_("It starts %(when)s.") % {"when": show_time(party.starts_at, guest.zone)})
    lines += [reminders.how_to_give(party, thing) for thing in reminders.owed(party, [guest])[guest][:1]]
    return " ".join(lines)


def _fits(party: Party, lines: list[str], most: int) -> bool:
    return sizes.fits(straighten("\n".join(lines)), most, party.drops_accents)
