import json

from partyhost.conversation.host import erasure
from partyhost.parties.files.partyfile import load_party, read_party_file
from partyhost.parties.files.partyfile_export import party_file
from tests.web.playing import change, guest, plan, play_out, start


def test_a_party_file_does_not_bring_back_an_erased_guest(db):
    party = play_out(start(plan()))
    change(party, erasure.erase, guest(party, "Ann"))
    again, _warnings = load_party(read_party_file(json.dumps(party_file(party)).encode())[0][1], None)
    assert sorted(again.guests.values_list("name", flat=True)) == ["Ben", "Cleo", "Dev"]
    assert start(again).status == "playing"
