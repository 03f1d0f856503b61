"""Guests trading gifts by message, once the game is over. `after/trades.py` keeps the offers."""

from partyhost.conversation.incoming.commands.trades.answers import with_plain_answer

__all__ = ["with_plain_answer"]
