"""manage.py for the tests' own processes, with every shuffle seeded."""

import sys
from itertools import count
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parents[2])

from games.engine import chance  # noqa: E402
from partyhost.cli import main  # noqa: E402

seeds = map(str, count())
chance.new_seed = lambda: next(seeds)
main()
