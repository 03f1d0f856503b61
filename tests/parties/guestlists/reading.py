from pathlib import Path

from partyhost.parties.files.guestlists import read_guest_list

SAMPLES = Path(__file__).parents[2] / "fixtures" / "guests"
ANN, BEN = "+12025550101", "+12025550103"


def guests(data, region="US", encoding=""):
    """Each guest's name, phone, email and household, less the missing ones. No row may have a problem."""
    rows = read_guest_list(data, region, encoding=encoding).rows
    assert [problem for row in rows for problem in row.problems] == []
    return [tuple(filter(None, (row.name, row.phone, row.email, row.household))) for row in rows]
