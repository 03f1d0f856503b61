"""What a host's message asks for."""

from .commands import read_instruction
from .instructions import Gathering, Instruction
from .relays import is_dictated

__all__ = ["Gathering", "Instruction", "is_dictated", "read_instruction"]
