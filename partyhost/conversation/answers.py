"""A reply to a game question: making its move, or saying why not."""

from datetime import timedelta

from django.conf import settings
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from msgspec.structs import replace

from games import matches
from games.rules.engine import Move, Refused
from partyhost.conversation import play, questions, routing, wording
from partyhost.conversation.exchange import Exchange
from partyhost.conversation.models import Question
from partyhost.conversation.reading import Ambiguous, Illegal, Reading, Understood, Unreadable, understand
from partyhost.conversation.sitting import Sitting
from partyhost.parties.models import Guest

MOST_CANDIDATES_NAMED = 3


def read(text: str, question: Question, sitting: Sitting) -> Reading:
    if not question.queued:
        return understand(text, question.prompt, sitting.cast)
    # Its numbers have not been sent, so only words can answer it.
    unnumbered = tuple(replace(option, number=None, reply="") for option in question.prompt.options)
    reading = understand(text, replace(question.prompt, options=unnumbered), sitting.cast)
    return Unreadable() if isinstance(reading, Understood) and reading.bare_number else reading


def accept(exchange: Exchange, sitting: Sitting, question: Question, reading: Understood) -> None:
    if doubt := _doubt(exchange, question, reading):
        exchange.ask_again(doubt)
        return
    source = "email" if exchange.contact.channel == routing.EMAIL else "text"
    play.make_move(sitting, question, reading.move, source, typed=_fold(exchange.text), wrote=exchange.awake)


def refuse(exchange: Exchange, sitting: Sitting, reading: Reading) -> None:
    if isinstance(reading, Illegal):
        exchange.ask_again(_against_the_rules(sitting, reading.move))
    elif isinstance(reading, Ambiguous) and 1 < len(reading.candidates) <= MOST_CANDIDATES_NAMED:
        readings = get_text_list([option.label for option in reading.candidates], _("or"))
        exchange.ask_again(_("That could mean %(readings)s, and we never guess.") % {"readings": readings})
    elif isinstance(reading, Ambiguous):
        exchange.ask_again(_("We can't be sure what you want, and we never guess. Send just your choice."))
    else:
        exchange.ask_again(_("Sorry, we did not understand that."))


def out_of_turn(exchange: Exchange) -> None:
    """Answer a would-be move from a guest who is not being asked anything."""
    guest = exchange.guest
    current = (
        Question.objects.open().filter(contact=exchange.contact, party=exchange.party, queued=False).first()
    )
    if current:
        exchange.question = current
        exchange.ask_again(_("We are not asking %(name)s just now.") % {"name": guest.name})
    else:
        exchange.say(_why_no_question(exchange, guest), nonsense=True)


def _why_no_question(exchange: Exchange, guest: Guest) -> str:
    if not guest.table_id:
        return _("The game has begun without you. Ask the host to add you.")
    sitting = Sitting.at(exchange.party, guest.table_id)
    if sitting.match.finished:
        return _("The game is over. Send LOOK to see how it ended, or COMMANDS for more.")
    last = Question.objects.filter(guest=guest).last()
    movers = [sitting.cast.players[ask.player] for ask in matches.asks(sitting.match)]
    if last and last.state == Question.State.TIMED_OUT:
        why = _("Time ran out on your last question, so we played it for you.")
    elif last and _is_repeat(exchange, last):
        why = _("We got that the first time.")
    elif len(movers) == 1:
        why = _("It is not your turn: %(name)s is playing.") % {"name": movers[0]}
    else:
        why = _("It is not your turn: the others are choosing.")
    return why + " " + _("We will tell you when you are up. Send LOOK to see the table.")


def _doubt(exchange: Exchange, question: Question, reading: Understood) -> str:
    """Why this reply may have been meant for another question, or ""."""
    message, crossed = exchange.message, _("Our messages crossed, so we made no move.")
    replied_to = message.answers.memo.get("question") if message.answers else None
    if question.queued:
        return ""
    if replied_to:
        return (
            "" if replied_to == question.pk else _("That answered an earlier question, so we made no move.")
        )
    if reading.bare_number and _answers_an_older_mail(exchange, question):
        return _("That answered an earlier message, so we made no move.")
    if not _sent_after(exchange, question):
        return crossed
    # An email names its party, by its token. A text answers whatever was sent last.
    recent = questions.last_two_sent_to(exchange.contact.pk)
    if recent and recent[0].party_id != question.party_id and exchange.contact.channel == routing.SMS:
        return _("Back to this game.")
    if any(_is_repeat(exchange, earlier) for earlier in recent):
        return _("That looked like a double text, so we made no move. Send it again if you meant it.")
    could_be_anothers = len(exchange.guests) > 1 and not exchange.named
    if question.wary and (reading.bare_number or could_be_anothers):
        question.wary = False
        question.save(update_fields=["wary"])
        return _("Just checking that your answer is for this question. Please send it again.")
    return ""


def _answers_an_older_mail(exchange: Exchange, question: Question) -> bool:
    answered = exchange.message.answers
    return bool(answered and answered.left_at and question.left_at and answered.left_at < question.left_at)


def _sent_after(exchange: Exchange, question: Question) -> bool:
    if not question.left_at or exchange.message.received_at < question.left_at:
        return False
    # A polled reply is stamped by Twilio's clock, so it is compared only with Twilio's own stamp.
    stamp = exchange.message.provider_time
    asked = stamp and question.message and question.message.provider_time
    return not (stamp and asked and stamp < asked)


def _is_repeat(exchange: Exchange, earlier: Question) -> bool:
    if not earlier.closed_at or not earlier.answer or earlier.answer != _fold(exchange.text):
        return False
    setting = settings.ENVIRONMENT.get("PARTYHOST_DOUBLE_TEXT_SECONDS", "5")
    window = float(setting) if setting.replace(".", "", 1).isdecimal() else 5
    return window > 0 and exchange.message.received_at - earlier.closed_at < timedelta(seconds=window)


def _against_the_rules(sitting: Sitting, move: Move) -> str:
    try:
        sitting.match.rules.apply(sitting.match.position, move)
    except Refused as refused:
        return wording.refusal(refused.reason, sitting.cast, move)
    return _("That is not one of the choices.")


def _fold(text: str) -> str:
    return " ".join(text.casefold().split())[:100]
