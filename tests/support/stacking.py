"""Rigging a shuffle."""


def on_top(cards):
    """The part of a deal that makes these come up first: playing cards, or the numbers of rows."""
    if all(str(card).isdecimal() for card in cards):
        return {"rows": [int(card) for card in cards]} if cards else {}
    return {"deck": list(cards)}
