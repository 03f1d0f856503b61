"""What a host's message asks for."""

from .commands import only_acknowledges, read_instruction, without_name
from .instructions import Gathering, Instruction
from .relays import is_dictated

__all__ = ["Gathering", "Instruction", "is_dictated", "only_acknowledges", "read_instruction", "without_name"]
