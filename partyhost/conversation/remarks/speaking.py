"""Making a remark and taking it back, by any channel. The caller holds the party's lock."""

from datetime import timedelta
from math import ceil

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from partyhost.conversation.models import Remark
from partyhost.conversation.remarks import showing, text
from partyhost.conversation.remarks.reactions import REACTIONS
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem, Stale

# For each guest: how many, in how long.
WORDS_RATION = ((5, timedelta(minutes=5)), (30, timedelta(days=1)))
REACTIONS_RATION = ((10, timedelta(minutes=1)), (200, timedelta(days=1)))
# The same words again this soon are a double text or a double click.
ECHO = timedelta(minutes=1)


def why_not(party: Party, guest: Guest, *, named: bool = False) -> str:
    """Why the guest cannot speak just now, or "". With `named` it names them, for a shared phone."""
    if party.is_draw:
        return _("A Secret Santa has no table talk.")
    if party.purged_at:
        return _("This party is over, and so is its table talk.")
    if not party.table_talk:
        return _("The host has turned table talk off.")
    if guest.muted and named:
        return _("The host has muted %(name)s in the table talk.") % {"name": guest.name}
    if guest.muted:
        return _("The host has muted you in the table talk.")
    return "" if showing.takes_part(party, guest) else _("Table talk is only for those who are taking part.")


def say(party: Party, guest: Guest, typed: str) -> tuple[Remark, str]:
    """Store a remark. Returns it, and a warning for its writer if it had to be cut."""
    _require_voice(party, guest)
    if not (whole := text.cleaned(typed)):
        raise Problem(_("Type a few words first."))
    words = text.cut(whole)
    cut = _("A remark holds %(most)d characters, so yours was cut.") % {"most": text.LONGEST}
    again = showing.current(party).filter(guest=guest, text=words, created_at__gt=timezone.now() - ECHO)
    return again.first() or _add(party, guest, words=words), "" if words == whole else cut


def react(party: Party, guest: Guest, reaction: str) -> Remark:
    _require_voice(party, guest)
    if reaction not in REACTIONS:
        raise Problem(_("Choose one of the reactions."))
    return _add(party, guest, reaction=reaction)


def take_back(party: Party, guest: Guest, remark_id: int) -> None:
    """Withdraw a guest's own remark. Messages that already carry it are not changed."""
    own = party.remarks.filter(pk=remark_id, guest=guest)
    if not own.update(state=Remark.State.TAKEN_BACK, text=""):
        raise Stale(_("That remark is no longer there."))


def _require_voice(party: Party, guest: Guest) -> None:
    if why := why_not(party, guest):
        raise Problem(why)


def _add(party: Party, guest: Guest, *, words: str = "", reaction: str = "") -> Remark:
    if wait := _wait(guest, is_reaction=bool(reaction)):
        refusal = (
            _("That is a lot of reactions. You can react again in %(time)s.")
            if reaction
            else _("That is a lot of table talk, so this one was not passed on. Try again in %(time)s.")
        )
        raise Problem(refusal % {"time": _in_words(wait)})
    return party.remarks.create(
        guest=guest, table_id=guest.table_id, before_start=not guest.table_id, text=words, reaction=reaction
    )


def _wait(guest: Guest, *, is_reaction: bool) -> timedelta:
    """How long until their rations allow another. Remarks that were taken back or hidden count too."""
    made = guest.remarks.exclude(reaction="") if is_reaction else guest.remarks.filter(reaction="")
    rations, now = REACTIONS_RATION if is_reaction else WORDS_RATION, timezone.now()
    times = list(made.order_by("-pk").values_list("created_at", flat=True)[: max(rations)[0]])
    waits = [times[most - 1] + window - now for most, window in rations if len(times) >= most]
    return max([timedelta(), *waits])


def _in_words(wait: timedelta) -> str:
    """Rounded up, so that it is true when the time comes."""
    minutes, hours = ceil(wait / timedelta(minutes=1)), ceil(wait / timedelta(hours=1))
    if minutes <= 90:
        return ngettext("%(count)d minute", "%(count)d minutes", minutes) % {"count": minutes}
    return ngettext("%(count)d hour", "%(count)d hours", hours) % {"count": hours}
