from games.engine.options import Options
from games.engine.terms import Terms


class SantaOptions(Options, frozen=True):
    """`never` and `earlier` name guests, so a party keeps those as rows."""

    households_apart: bool = True


class SecretSanta(Terms[SantaOptions]):
    key = "santa"
    min_players = 3
    max_players = 1000
    options_type = SantaOptions
    is_draw = True
