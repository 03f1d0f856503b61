"""What a party must know of any exchange before it begins, whether that is a game or a draw."""

from collections.abc import Mapping
from typing import Any, Generic

from games.engine.options import Chosen, OptionSpec, read_options, specs_of


class Terms(Generic[Chosen]):
    key: str
    min_players = 2
    max_players = 100
    options_type: type[Chosen]
    is_draw = False  # it has no turns or tables, and so no `Rules`

    @property
    def option_specs(self) -> tuple[OptionSpec, ...]:
        return specs_of(self.options_type)

    def options(self, given: Mapping[str, Any]) -> Chosen:
        return read_options(self.options_type, given)

    def uses_real_gifts(self, options: Chosen) -> bool:
        return True

    def host_supplies_gifts(self, options: Chosen) -> bool:
        return False
