"""What a host can send. `table` has a row for each command."""

from partyhost.conversation.incoming.hosting.sorting import is_dictating, runs, take

__all__ = ["is_dictating", "runs", "take"]
