"""seeded_manage.py with the clock moved on by the seconds in CLOCK_SHIFT, which may be negative."""

import os
import runpy
import time
from pathlib import Path

import time_machine

with time_machine.travel(time.time() + float(os.environ["CLOCK_SHIFT"])):
    runpy.run_path(str(Path(__file__).parents[1] / "support" / "seeded_manage.py"))
