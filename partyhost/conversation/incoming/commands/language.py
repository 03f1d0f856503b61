"""Changing language by text or email, and offering the one that a guest writes in."""

import re
from collections.abc import Sequence

from babel import Locale
from babel.lists import format_list
from django.utils import translation
from django.utils.translation import gettext as _

from partyhost import languages
from partyhost.conversation.host import edits
from partyhost.conversation.host.by_message import sending
from partyhost.conversation.incoming.commands import facts
from partyhost.conversation.incoming.commands.santa import matches, own_words
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Said, language_written_in
from partyhost.conversation.reading.languages import lexicon_of
from partyhost.conversation.reading.talk.message import NO, YES
from partyhost.languages import LANGUAGES, naming
from partyhost.languages.asking import Request, request_in
from partyhost.languages.language import Language
from partyhost.parties import host_contacts
from partyhost.parties.models import Guest, Party

WORD = "choose language"
_SHORT_ANSWERS = {"in", "out", "maybe", "now", "chat", YES, NO}
_FIRST_PART = re.compile(r"(.+?[,.!?\n]+)\s*(\w.*)", re.DOTALL)
_LAST_PART = re.compile(r"(.*\w[,.!?\n]+)\s*(\W*\w.*)", re.DOTALL)


def asked_for(context: MessageContext) -> Said | None:
    """The command, if the whole message asks for a language."""
    if context.turn and any(context.text.upper() == option.reply for option in context.turn.prompt.options):
        return None  # Most replies are these, and are spared the search for every language's names.
    return _command(context, request_in(context.text) or request_in(context.unwrapped(context.text)))


def asked_beside(context: MessageContext) -> tuple[Said, str] | None:
    """The command and the rest of the message, if its first or last sentence asks for a language."""
    words = context.unwrapped(context.text)
    for pattern, part in ((_FIRST_PART, 1), (_LAST_PART, 2)):
        parts = pattern.fullmatch(words)
        if (
            parts
            and (request := request_in(parts[part]))
            and request.language
            and (said := _command(context, request))
        ):
            return said, parts[3 - part].strip(" ,\n")
    return None


def _command(context: MessageContext, request: Request | None) -> Said | None:
    if not request or (not request.is_unmistakable and _may_mean_a_thing(context, request.name)):
        return None
    return Said(WORD, request.language.code if request.language else "", naming=request.name)


def _may_mean_a_thing(context: MessageContext, name: str) -> bool:
    """Whether a word such as "Korean" may name a gift or a player, or answer "what food?"."""
    options = context.turn.prompt.options if context.turn else ()
    if any(name in naming.plain(f"{option.thing} {option.player}") for option in options):
        return True
    return bool(context.hosts_words or (context.party.is_draw and own_words.last_note(context, None)))


def choose(context: MessageContext, said: Said) -> None:
    """Change their language. The rest of the answer is in the new one too."""
    if not (language := LANGUAGES.get(said.rest)):
        context.say(what_we_have(is_lacking=bool(said.naming)))
        return
    before = languages.active()
    # A child who has a language of their own keeps it, for their page.
    listed = [g for g in context.guests if g.spoken_for_by == g or g.language in ("", before.code)]
    edits.set_language(context.party, listed, language.code)
    for row in sending.rows_at(context.contact) if context.is_host else ():
        host_contacts.set_language(row.party, row.user_id, language.code)
    for guest in context.guests:
        guest.refresh_from_db(fields=["shared_language"])
        if guest.household and guest.household.carer:
            guest.household.carer.refresh_from_db(fields=["language", "shared_language"])
    if context.question:
        context.question.refresh_from_db(fields=["stored_prompt"])
        vars(context.question).pop("prompt", None)
    translation.activate(language.code)
    context.say(confirmation(language, before))


def say_what_is_open(context: MessageContext) -> None:
    """After a change of language, repeat what they owe, which they may not have understood.

    An open game question needs nothing here, since it ends every answer.
    """
    party = context.party
    if party.status == Party.Status.PLANNING:
        context.answer.invites = [g for g in context.guests if g.rsvp == Guest.Rsvp.UNKNOWN and g.invited_at]
        context.answer.leads_on = not context.answer.invites
    elif party.is_draw:
        if (
            party.status == Party.Status.DRAWN
            and party.pairings.filter(gift__bringer__in=context.meant).exists()
        ):
            matches.show(context, Said("match"))
    elif party.status == Party.Status.FINISHED:
        facts.now(context, Said("now"))


def offer(context: MessageContext, said: Sequence[Said]) -> None:
    """Offer the language that they clearly write in: once, and only in an answer that we send anyway."""
    answer = context.answer
    is_answered = answer.move or answer.lines or answer.checks or answer.repeats_from is not None
    # Most replies are a number or a keyword, which need not be read a second time.
    if answer.is_silent or not is_answered or re.fullmatch(r"\d+|[A-Z]+", context.words):
        return
    code = language_written_in(context.words, context.roster.names.values())
    # A yes or a hello is too short to be clear, unless it took that language's keyboard: "Sí, claro".
    has_own_letters = any(letter.isalpha() and not letter.isascii() for letter in context.text)
    if has_own_letters and not code and said and {each.word for each in said} <= _SHORT_ANSWERS:
        written = lexicon_of(context.text).language
        code = "" if written == languages.ENGLISH else written.code
    if code in ("", languages.active().code, *context.guests[0].offered_languages):
        return
    for guest in context.guests:
        offered = sorted({*guest.offered_languages, code})
        guest.offered_languages = offered
        Guest.objects.filter(pk=guest.pk).update(offered_languages=offered)
    with translation.override(code):
        # Translators: the name is that of your own language, and is a word to send. Keep it short.
        context.say(_("To hear from us in this language, send %(name)s.") % {"name": LANGUAGES[code].name})


def confirmation(language: Language, before: Language) -> str:
    # Translators: the language is always the one that this is translated into.
    words = _("We will write to you in %(language)s.") % {"language": _name_of(language)}
    if language == before:
        return words
    # Translators: the name is as that language's speakers write it, such as English, and is a word to send.
    return words + " " + _("To go back, send %(name)s.") % {"name": before.name}


def what_we_have(*, is_lacking: bool) -> str:
    ours = _("To change language, send one of these: %(languages)s.") % {"languages": naming.ours()}
    return _("Sorry, we do not have that language.") + " " + ours if is_lacking else ours


def help_line() -> str:
    """The line in COMMANDS. It names languages in the reader's own, since another script costs double."""
    others = [_name_of(each) for each in LANGUAGES.values() if each != languages.active()]
    names = format_list(others, "or", languages.active().code)
    # Translators: a line in the list of commands. The names are those of languages, as words to send.
    return _("%(languages)s: change language") % {"languages": names}


def _name_of(language: Language) -> str:
    return str(Locale.parse(languages.active().code).languages.get(language.code, language.name))
