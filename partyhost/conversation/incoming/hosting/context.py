"""One message from a host, one of her parties, and the ways to answer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from django.utils.translation import gettext as _

from notifications.channels.registry import TRANSPORTS
from notifications.models import Contact, Incoming
from partyhost.conversation.host import needs_you, players, reach
from partyhost.conversation.host.by_message import sending
from partyhost.conversation.host.by_message.needs import Need
from partyhost.conversation.models import Question
from partyhost.conversation.play import questions
from partyhost.conversation.reading.hosting import Gathering, Instruction
from partyhost.conversation.wording.text import sentences
from partyhost.languages.formats import listed
from partyhost.parties import guests
from partyhost.parties.models import Guest, HostContact, Party
from partyhost.parties.problems import Problem, Stale, fingerprint

MOST_NAMED_IN_A_TEXT = 20


class Unconfirmed(Exception):
    """Ends a command that needs an OK to `question`. The OK counts only while `state` is the same."""

    def __init__(self, question: str, state: str) -> None:
        self.question, self.state = question, state


@dataclass
class HostContext:
    message: Incoming
    contact: Contact
    row: HostContact
    party: Party
    names_party: bool = False  # She is in other parties too, so the answer names this one.
    agreed: str | None = None  # the `Unconfirmed.state` to which she has just said OK
    doubt: str = ""  # why her answer to a check does not count
    player_commands: Sequence[str] = ()  # what COMMANDS would tell her as a guest
    lines: list[str] = field(default_factory=list)
    about: set[int] = field(default_factory=set)  # the guests whom the answer names
    needs: Sequence[Need] = ()  # those that the answer tells her of

    @cached_property
    def everyone(self) -> list[Guest]:
        return list(guests.of(self.party).filter(erased_at=None))

    @cached_property
    def own(self) -> list[Guest]:
        """The host's own guest row, and then any that share her phone."""
        return sending.own_guests(self.row, self.contact, self.everyone)

    @cached_property
    def applicants(self) -> list[Guest]:
        return players.applicants(self.party, self.everyone)

    @cached_property
    def waiting(self) -> list[Guest]:
        """Those whose messages she has yet to answer, with the latest last."""
        writers = dict.fromkeys(each.guest for each in needs_you.waiting(self.party).reverse())
        return [guest for guest in reversed(writers) if guest not in self.own]

    def gathering(self, *, plays: bool) -> Gathering:
        """What the reader needs to know of the party to read her command."""
        holding = {self.party.status: True, "plays": plays, "joining": self.applicants}
        holding["draw"] = self.party.is_draw
        holding["tables"] = len({guest.table_id for guest in self.everyone} - {None}) > 1
        return Gathering(
            {guest.pk: guest.name for guest in self.everyone},
            frozenset(tag for tag, holds in holding.items() if holds),
            frozenset(guest.pk for guest in self.waiting),
        )

    def named(self, instruction: Instruction, among: Iterable[Guest] = ()) -> list[Guest]:
        """The guests whom the command names.

        A name that fits several guests means the only one of them in `among`, and is otherwise refused.
        """
        keys = list(instruction.guests)
        if namesakes := [guest for guest in self.everyone if guest.pk in instruction.namesakes]:
            if len(fitting := set(namesakes).intersection(among)) != 1:
                words = _("That name fits %(names)s. Send it again with the whole name.")
                raise Problem(words % {"names": self.names(namesakes)})
            keys.append(fitting.pop().pk)
        if len(found := [guest for guest in self.everyone if guest.pk in keys]) < len(set(keys)):
            raise Stale(_("That guest is no longer on the list."))
        return found or (self.own[:1] if instruction.myself else [])

    def asked(self, table: int = 0) -> list[Question]:
        """The open questions, at one table or at all."""
        at_table = set(self.party.tables.filter(number=table).values_list("pk", flat=True)) if table else None
        if at_table == set():
            raise Problem(_("There is no table %(number)d.") % {"number": table})
        return [q for q in questions.with_guests(self.party) if not at_table or q.table_id in at_table]

    def names(self, named: Sequence[Guest]) -> str:
        """Their names, for the answer. Every name goes through here, so that an erasure finds it."""
        is_cut = TRANSPORTS[self.contact.channel].page_segments and named[MOST_NAMED_IN_A_TEXT + 1 :]
        shown = named[:MOST_NAMED_IN_A_TEXT] if is_cut else named
        self.about.update(guest.pk for guest in shown)
        more = [_("%(count)d more") % {"count": len(named) - len(shown)}] if is_cut else []
        return listed([guest.name for guest in shown] + more)

    def say(self, text: str) -> None:
        self.lines += [text] if text else []

    def say_missed(self, audience: reach.Audience) -> None:
        for failure in audience.missed:
            facts = {"names": self.names(failure.guests), "why": failure.reason}
            self.say(_("Nothing was sent to %(names)s. %(why)s") % facts)

    def confirm(self, question: str, *facts: object, unless: bool = False, hint: str = "") -> None:
        """Raise `Unconfirmed` to ask for her OK, unless she has just given it or `unless` is true.

        An OK lapses when the question or any of the `facts` changes. The `hint` may change freely.
        """
        state = fingerprint(question, self.party.status, *facts)
        if not unless and state != self.agreed:
            raise Unconfirmed(sentences(question, hint), state)
