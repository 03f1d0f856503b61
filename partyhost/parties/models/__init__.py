from partyhost.parties.models.gift import Gift
from partyhost.parties.models.guest import DueErasure, Guest, Household
from partyhost.parties.models.host_contact import HostContact
from partyhost.parties.models.parcel import Parcel
from partyhost.parties.models.party import Party, Table
from partyhost.parties.models.santa import Exclusion, Pairing, Wish
from partyhost.parties.models.trade import Trade

__all__ = [
    "DueErasure",
    "Exclusion",
    "Gift",
    "Guest",
    "HostContact",
    "Household",
    "Pairing",
    "Parcel",
    "Party",
    "Table",
    "Trade",
    "Wish",
]
