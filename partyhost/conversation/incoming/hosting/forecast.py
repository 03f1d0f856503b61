"""TIME and COUNTRIES, which are the party page's cards on time and postage."""

from math import ceil

from django.utils.translation import gettext as _

from partyhost.conversation.host.forecast import fitting, words
from partyhost.conversation.host.forecast.outlook import Outlook
from partyhost.conversation.incoming.hosting.context import HostContext
from partyhost.conversation.reading.hosting import Instruction, length_in
from partyhost.conversation.wording.text import sentences
from partyhost.languages.formats import listed
from partyhost.parties import planning, seating, table_plans
from partyhost.parties.models import Party
from partyhost.parties.models.party import MOST_DAYS_TO_PLAY, MOST_MINUTES_TO_PLAY
from partyhost.parties.problems import Problem

MINUTES_A_DAY = 24 * 60


def warnings(outlook: Outlook) -> str:
    """What to say before the start about time and postage, each with the command that would mend it."""
    can_fit = outlook.overrun and outlook.suggestion
    return sentences(
        outlook.overrun,
        _("To make it fit, send TIME.") if can_fit else "",
        outlook.postage_warning,
        _("For tables by country, send COUNTRIES.") if outlook.by_country else "",
    )


def fit_time(context: HostContext, instruction: Instruction) -> None:
    party, is_given = context.party, _store_time(context.party, instruction.text)
    outlook = Outlook(party, seating.players(party))
    facts = {"time": words.allowance(party)}
    if plan := outlook.suggestion:
        facts |= {"plan": "; ".join(words.plan(party, plan.settings, plan.table_sizes))}
        facts |= {"range": words.span(plan.estimate)}
        question = _("To fit %(time)s: %(plan)s. That takes %(range)s. Play that way?")
        context.confirm(question % facts, plan.mark)
        fitting.apply(party, plan)
        context.say(_("The game is set to fit %(time)s. TIME OFF puts your own settings back.") % facts)
        return
    context.confirm(_("Plan the game to fit %(time)s?") % facts, unless=instruction.sure or not is_given)
    if not outlook.estimate:
        context.say(_("We can work out the time once there are enough players."))
    elif outlook.overrun:
        context.say(sentences(outlook.overrun, _("No other tables or clock would fit it.")))
    else:
        fit = _("That fits your %(time)s.") % facts if outlook.time_available else _how_to_give_time(party)
        context.say(sentences(_("The game takes %(range)s.") % {"range": words.span(outlook.estimate)}, fit))


def drop_time(context: HostContext, instruction: Instruction) -> None:
    party = context.party
    context.confirm(_("Take as long as the game needs?"), unless=instruction.sure)
    if fitting.before_fitting(party):
        fitting.put_back(party)
    planning.update_party(party, minutes_to_play=0, days_to_play=0)
    context.say(_("There is no time to fit now, and the tables and the clock are your own."))


def seat_by_country(context: HostContext, instruction: Instruction) -> None:
    party, by_country = context.party, instruction.word == "countries"
    planning.update_party(party, tables_by_country=by_country)
    players = seating.players(party)
    seating.split(party, players)  # Refuses tables that cannot be made.
    groups = table_plans.by_country(party, players)
    if by_country and not groups[1:]:
        raise Problem(_("No second country has enough players for a table of its own."))
    tables = listed([f"{words.countries_at(group)} ({len(group)})" for group in groups])
    question = _("Seat by country: %(tables)s?") if by_country else _("Seat people wherever they live?")
    context.confirm(question % {"tables": tables}, unless=instruction.sure)
    done = _("Tables go by country: %(tables)s.") if by_country else _("Tables no longer go by country.")
    context.say(sentences(done % {"tables": tables}, Outlook(party, players).parcels))


def _store_time(party: Party, text: str) -> bool:
    """Save the time in her words, and return whether they gave one.

    A bare number is minutes, or in a slow game days.
    """
    is_slow = party.pace == Party.Pace.SLOW
    if (minutes := length_in(text, bare=MINUTES_A_DAY if is_slow else 1)) is None:
        return False
    if is_slow and MINUTES_A_DAY <= minutes <= MOST_DAYS_TO_PLAY * MINUTES_A_DAY:
        planning.update_party(party, days_to_play=ceil(minutes / MINUTES_A_DAY))
    elif is_slow:
        raise Problem(_("This is a slow game, so give it 1 to %(most)d days.") % {"most": MOST_DAYS_TO_PLAY})
    elif 1 <= minutes <= MOST_MINUTES_TO_PLAY:
        planning.update_party(party, minutes_to_play=ceil(minutes))
    else:
        limits = {"most": MOST_MINUTES_TO_PLAY}
        raise Problem(_("This is a live game, so give it 1 to %(most)d minutes.") % limits)
    return True


def _how_to_give_time(party: Party) -> str:
    if party.pace == Party.Pace.SLOW:
        return _('To fit it to your time, send it like "TIME 5 days".')
    return _('To fit it to your time, send it like "TIME 45 minutes".')
