"""What a host's message asks for."""

from .commands import only_acknowledges, read_instruction, without_name
from .instructions import Gathering, Instruction
from .lengths import length_in
from .relays import is_dictated, is_for_one_guest

__all__ = [
    "Gathering",
    "Instruction",
    "is_dictated",
    "is_for_one_guest",
    "length_in",
    "only_acknowledges",
    "read_instruction",
    "without_name",
]
