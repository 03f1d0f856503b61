"""What a host's message asks for."""

from .commands import only_acknowledges, read_instruction, without_name
from .instructions import Gathering, Instruction
from .lengths import length_in
from .relays import is_dictated

__all__ = [
    "Gathering",
    "Instruction",
    "is_dictated",
    "length_in",
    "only_acknowledges",
    "read_instruction",
    "without_name",
]
