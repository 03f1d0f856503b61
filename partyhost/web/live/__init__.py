"""Tells open pages when their party changes."""

from partyhost.web.live.streams import close_streams, stream

__all__ = ["close_streams", "stream"]
