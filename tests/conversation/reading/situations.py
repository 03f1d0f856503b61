"""Where Ann Lee may stand when she writes, and a short way to write what her message says."""

from partyhost.conversation.incoming import commands
from partyhost.conversation.reading import Situation, Standing, unwrap

OTHERS = ("Mina", "Ben Ito", "Cleo Park")
HOME = "7 Mill Rd, Dover DE 19901"
COMING_TO_HER = "9400100000000000000001"


def standing(tags, gift="", address="", *, sharer="", **more):
    guests = {"ann": Standing("Ann Lee", frozenset(tags.split()), gift, address)}
    guests |= {sharer.lower(): Standing(sharer, frozenset(tags.split()))} if sharer else {}
    return Situation(guests, "Mina", OTHERS, **more)


PARCELS = {"things": ("Oak teapot", "Wool socks")}
SITUATIONS = {
    "invited": standing("planning rsvp gift address"),
    "asked gift": standing("planning gift address"),
    "asked address": standing("planning address", "Oak teapot"),
    "all set": standing("planning", "Oak teapot", HOME),
    "shared": standing("planning gift address", sharer="Tim"),
    "shared, invited": standing("planning rsvp gift", sharer="Tim"),
    "turn": standing("playing turn", "Oak teapot", HOME),
    "waiting": standing("playing", "Oak teapot", HOME),
    "to send": standing("finished to_send to_get", "Oak teapot", HOME, **PARCELS),
    "won": standing("finished won to_send to_get", "Oak teapot", HOME, **PARCELS),
    "on its way": standing(
        "finished to_send to_get on_its_way", "Oak teapot", HOME, tracking=(COMING_TO_HER,), **PARCELS
    ),
}


def read(text, when):
    owner, *sharers = (guest.name for guest in SITUATIONS[when].guests.values())
    return commands.read(unwrap(text, owner, [*OTHERS, *sharers]), SITUATIONS[when])


def changes(text, when):
    """Such as "in; tim gift kite $5?", where the question mark stands for a check."""
    return "; ".join(
        " ".join(filter(None, [said.guest, said.word, said.rest.replace("\n", "⏎"), said.price]))
        + "?" * (not said.sure)
        for said in read(text, when)
        if commands.may_change(said)
    )
