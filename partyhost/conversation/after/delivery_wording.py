"""The words for one gift's place in the delivery plan, and for each change to it."""

from collections.abc import Collection, Sequence

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from partyhost.conversation.outgoing.composing import names_of
from partyhost.conversation.wording.nicknames import once_erased, with_sticker
from partyhost.conversation.wording.text import on_one_line, sentences
from partyhost.languages import formats
from partyhost.parties import shipping
from partyhost.parties.countries import country_name, country_of
from partyhost.parties.models import Gift, Guest, Party


def gift_words(gift: Gift, readers: Collection[Guest] = ()) -> str:
    """What to call a gift for these readers.

    An unnamed gift goes by its sticker or code name, which means nothing to its bringer, so for them it is
    "your gift".
    """
    if gift.party.is_draw:
        if list(readers) == [gift.winner]:
            return _("your gift from %(santa)s") % {"santa": giver_words(gift)}
        is_plain = list(readers) == [gift.bringer] and not gift.stand_in
        return _("your gift") if is_plain else _("the gift for %(name)s") % {"name": gift.winner}
    if gift.name:
        return gift.name
    if gift.bringer in readers:
        return _("your gift") if len(readers) == 1 else _("%(name)s's gift") % {"name": gift.bringer}
    return (once_erased if gift.bringer and gift.bringer.erased_at else with_sticker)(gift.number or 0)


def brought_words(gift: Gift) -> str:
    """What to call a gift for whoever sends it."""
    return _("your gift") if gift.stand_in else gift_words(gift, [gift.bringer] if gift.bringer else [])


def giver_words(gift: Gift, host: str = "") -> str:
    """What to call its giver for whoever gets it, in the middle of a sentence."""
    if gift.party.hides_givers:
        return _("your Secret Santa")
    return gift.bringer.name if gift.bringer else host


def gift_among(gift: Gift, gifts: Collection[Gift]) -> str:
    """What to call a gift beside these others. Each table numbers its gifts from 1, so it may name one."""
    if gift.name or not gift.table or all(other.table_id == gift.table_id for other in gifts):
        return gift_words(gift)
    return _("%(gift)s of table %(table)d") % {"gift": gift_words(gift), "table": gift.table.number}


def gift_list(gifts: Sequence[Gift], readers: Collection[Guest] = ()) -> str:
    return formats.listed([gift_words(gift, readers) for gift in gifts])


def send_by(party: Party) -> str:
    return formats.show_date(party.deliver_by, "short day") if party.deliver_by else ""


def is_handed_out(gift: Gift) -> bool:
    """It changed hands in the room, so its bringer has no more to do with it."""
    return not gift.parcel and gift.party.place == Party.Place.ROOM and gift.kind == Gift.Kind.IN_HAND


def taken_back(gift: Gift, was_received: bool, reader: Guest) -> str:
    facts = _facts(gift, gift_words(gift, [reader]))
    if was_received:
        return _("A correction: %(winner)s does not have %(gift)s yet.") % facts
    return _("A correction: %(gift)s has not been sent yet.") % facts


def not_arrived(gift: Gift, readers: Collection[Guest]) -> str:
    called = gift_words(gift, readers) if gift.party.is_draw else gift_words(gift)
    return str(capfirst(_("%(gift)s has not arrived yet.") % {"gift": called}))


def taken_out(gifts: Sequence[Gift], had_gone: bool, reader: Guest) -> str:
    facts = {"gifts": gift_list(gifts, [reader])}
    if had_gone:
        return _("A correction: the shared parcel went without %(gifts)s.") % facts
    return _("A change of plan: %(gifts)s will go separately.") % facts


def inside_after_all(gift: Gift, reader: Guest) -> str:
    news = _("A correction: %(gift)s was in the shared parcel after all.") % _facts(
        gift, gift_words(gift, [reader])
    )
    return sentences(news, arriving(gift) if reader == gift.winner else _("You have nothing more to send."))


def sent_by_another(gift: Gift, sender: Guest) -> str:
    words = _(
        "%(sender)s has sent the parcel that you share, so we told %(winner)s that %(gift)s is on its way. "
        "If it was not inside, send SEPARATE."
    )
    return words % _facts(gift, brought_words(gift), sender=sender.name)


def soon_told(gift: Gift) -> str:
    words = _("Thank you! In a few minutes we will tell %(winner)s that it is on its way, but not who from.")
    return words % _facts(gift)


def received_with_another(gift: Gift) -> str:
    return sentences(received(gift), _("If it was not in the parcel that you share, send SEPARATE."))


def wrong_tracking(gift: Gift) -> str:
    return sentences(_("A correction: that tracking number was a mistake."), arriving(gift))


def wrong_address(gift: Gift) -> str:
    return sentences(_("A correction: we had the wrong address on record for this parcel."), arriving(gift))


def received(gift: Gift) -> str:
    said = _('%(winner)s says: "%(thanks)s"') % _facts(gift, thanks=gift.thanks) if gift.thanks else ""
    return sentences(_("%(winner)s has %(gift)s.") % _facts(gift, brought_words(gift)), said)


def arriving(gift: Gift) -> str:
    """What its winner is told of how the gift will reach them."""
    assert gift.winner
    if gift.party.is_draw:
        return _arriving_from_santa(gift)
    facts, parcel = _facts(gift), gift.parcel
    if gift.traded and is_handed_out(gift) and not gift.received_at:
        called = gift_among(gift, gift.party.gifts.exclude(table=None))
        return _("You get %(gift)s. Please make the exchange in person.") % {"gift": called}
    if gift.bringer == gift.winner:
        return _("You keep %(gift)s, so there is nothing to send.") % _facts(gift, brought_words(gift))
    if gift.received_at:
        return _("You have %(gift)s, from %(bringer)s.") % facts
    if shipping.is_stranded(gift):
        return _("Whoever brought the gift that you won has erased their details. Ask the host about it.")
    if not parcel:
        return _("%(bringer)s will hand you %(gift)s.") % facts
    if parcel.sent_at:
        on_its_way = _("%(bringer)s has sent you %(gift)s! When it comes, send GOT and a thank-you.")
        if parcel.from_shop:
            on_its_way = _(
                "%(bringer)s has ordered %(gift)s for you, so it comes from a shop! "
                "When it does, send GOT and a thank-you."
            )
        return sentences(on_its_way % facts, _in_the_post(gift))
    coming = _("%(bringer)s will send you %(gift)s.") % facts
    if parcel.from_shop:
        coming = _("%(bringer)s will order %(gift)s for you, so it will come from a shop.") % facts
    if parcel.digital or shipping.destination(gift) or not gift.party.keeps_addresses:
        return coming
    return sentences(coming, ask_for_address())


def ask_for_address() -> str:
    return _("We need your address: send ADDRESS and where it should go.")


def _arriving_from_santa(gift: Gift) -> str:
    """Until the gift is sent, everyone is told the same: "it needs no postage" would hint at the Santa."""
    facts = {"santa": giver_words(gift)}
    if gift.received_at:
        return _("You have your gift from %(santa)s.") % facts
    if gift.parcel and gift.parcel.sent_at:
        words = _("Your gift from %(santa)s is on its way! When it comes, send GOT and a thank-you.")
        return sentences(words % facts, _in_the_post(gift))
    return _("When your gift from %(santa)s comes, send GOT and a thank-you.") % facts


def _in_the_post(gift: Gift) -> str:
    assert gift.parcel
    old, number = on_one_line(shipping.went_elsewhere(gift)), gift.parcel.tracking
    where = _("It is marked as sent to another address: %(address)s.") % {"address": old} if old else ""
    return sentences(where, _("Tracking: %(number)s") % {"number": number} if number else "")


def leaving(party: Party, gift: Gift, others: Sequence[Gift]) -> str:
    """What its bringer is told to do with the gift. `others` go in the same parcel."""
    facts, parcel = _facts(gift, brought_words(gift), date=send_by(party)), gift.parcel
    buy = _("It is time to buy %(gift)s.") % facts + " " if gift.kind == Gift.Kind.TO_BUY else ""
    if gift.received_at:
        return _("%(winner)s has %(gift)s.") % facts
    if party.is_draw and gift.winner and gift.winner.erased_at and not shipping.has_gone(gift):
        return _("The guest that you drew has left, so do not buy or send anything for now.")
    if shipping.is_stranded(gift):
        words = _(
            "Whoever won %(gift)s has erased their details, so do not send it. Ask the host what to do."
        )
        return words % facts
    if not parcel and party.is_draw:
        return _("There is nothing to post: bring it wrapped, with only %(winner)s's name on it.") % facts
    if not parcel:
        return buy + _("Please hand %(gift)s to %(winner)s.") % facts
    if parcel.from_shop:
        return _("You have ordered %(gift)s for %(winner)s.") % facts if parcel.sent_at else _to_order(gift)
    if parcel.sent_at:
        return _("You have sent %(gift)s to %(winner)s.") % facts
    lines = [buy + _("Please send %(gift)s to %(winner)s by %(date)s.") % facts]
    if parcel.digital:
        lines[0] += " " + _("It is digital, so there is nothing to post.")
    elif others:
        sharers = [other.bringer for other in others if other.bringer]
        company = _("%(names)s's gift") % {"names": names_of(sharers)} if sharers else _("the host's gift")
        lines[0] += " " + _("Pack it with %(company)s, going to the same home.") % {"company": company}
    if (address := shipping.destination(gift)) and parcel.digital:
        assert gift.winner
        is_theirs = gift.winner.spoken_for_by == gift.winner
        whose = "" if is_theirs else _("That reaches whoever answers for them.")
        lines += [address, sentences(whose, _("Once it has gone, send us SENT."))]
    elif address:
        lines += [address, _("Once it has gone, send us SENT and any tracking number.")]
    elif parcel.digital or not party.keeps_addresses:
        lines.append(_("Ask the host how to reach them, and send us SENT once it has gone."))
    else:
        lines.append(_("We have asked for the address, and will pass it on."))
    if party.hides_givers and address:
        lines[-1] += " " + _("A sender's name or a tracking number can give you away.")
    if shipping.abroad(gift):
        offer = _(
            "%(winner)s seems to live abroad (%(country)s), so you may need a customs form, and food or "
            "alcohol may be refused. To order it from a shop there instead%(limit)s, send ORDER."
        )
        lines.append(sentences(offer % _shop_facts(gift), gift.link))
    return "\n".join(lines)


def _to_order(gift: Gift) -> str:
    words = _("Please order %(gift)s%(limit)s by %(date)s, from a shop near %(winner)s (%(country)s).")
    if address := shipping.destination(gift):
        ending = [address, _("Once you have, send us ORDERED and any tracking number.")]
    else:
        ending = [_("We have asked for the address, and will pass it on.")]
    ending[-1] = sentences(ending[-1], _("To post it after all, send POST."))
    return "\n".join([sentences(words % _shop_facts(gift), gift.link), *ending])


def _shop_facts(gift: Gift) -> dict[str, object]:
    assert gift.winner
    limit, country = gift.party.limit_words, country_name(country_of(gift.winner))
    limit = f" ({limit})" if limit else ""
    return _facts(gift, brought_words(gift), date=send_by(gift.party), country=country, limit=limit)


def _facts(gift: Gift, called: str = "", **more: str) -> dict[str, object]:
    return {
        "gift": called or gift_words(gift),
        "bringer": giver_words(gift, _("Your host")),
        "winner": gift.winner,
        **more,
    }
