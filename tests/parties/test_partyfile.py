import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from notifications.models import Contact, Outgoing
from partyhost.parties.models import Guest, Party

pytestmark = pytest.mark.django_db

SMITHS = {
    "name": "Smith Christmas",
    "game": "deck",
    "options": {"start": "pass"},
    "price_limit": "25.00",
    "currency": "USD",
    "region": "US",
    "timezone": "America/Chicago",
    "remote": True,
    "turn_seconds": 120,
    "sms_budget": 2000,
    "guests": [
        {
            "name": "Ann",
            "phone": "+12025550101",
            "email": "ann@example.com",
            "consented": True,
            "household": "Smiths",
            "address": "1 Elm St, Dover DE 19901",
            "timezone": "America/New_York",
            "gift": {"name": "Teapot", "price": "18.00"},
        },
        {"name": "Tim", "household": "Smiths"},
        {"name": "=1+1 <b>"},
    ],
}


def run(*args):
    out = StringIO()
    call_command(*map(str, args), stdout=out, stderr=StringIO())
    return [json.loads(line) for line in out.getvalue().splitlines()]


@pytest.fixture
def load(tmp_path):
    def load(content, *flags):
        path = tmp_path / "party.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return run("load", path, *flags)

    return load


def test_load_prints_the_links(load):
    (printed,) = load(SMITHS)
    party = Party.objects.get()
    assert printed["id"] == party.pk
    assert printed["board_url"] == f"http://127.0.0.1:8000/b/{party.board_token}/"
    assert printed["guests"][1] == {
        "name": "Tim",
        "url": f"http://127.0.0.1:8000{Guest.objects.get(name='Tim').path}",
    }
    assert not Outgoing.objects.exists()


def test_export_gives_back_all_that_was_loaded(load):
    (exported,) = run("export", load(SMITHS)[0]["id"])
    for field in SMITHS.keys() - {"options", "guests"}:
        assert exported[field] == SMITHS[field]
    assert exported["options"]["start"] == "pass"
    ann = exported["guests"][0]
    assert {**ann, "gift": None}.items() >= {**SMITHS["guests"][0], "gift": None}.items()
    assert ann["gift"] == {"name": "Teapot", "price": "18.00", "kind": "in_hand"}
    assert (exported["status"], exported["tables"], exported["parcels"]) == ("planning", [], [])


def test_an_export_loads_as_the_same_party(load):
    (first,) = run("export", load(SMITHS)[0]["id"])
    (second,) = run("export", load(first)[0]["id"])
    assert {**second, "id": 0} == {**first, "id": 0}


def test_a_household_takes_its_address_zone_and_carer_from_its_first_member(load):
    load(SMITHS)
    tim = Guest.objects.get(name="Tim")
    assert tim.home_address == "1 Elm St, Dover DE 19901"
    assert (tim.zone.key, tim.spoken_for_by.name) == ("America/New_York", "Ann")


def test_consent_is_recorded_with_how_and_when(load):
    load(SMITHS)
    contact = Contact.objects.get(address="+12025550101")
    assert (contact.consent, contact.consent_how) == ("given", "The host stated that the guest agreed")
    assert contact.consent_at


def test_start_seats_everyone_and_gives_the_giftless_an_unnamed_gift(load):
    (exported,) = run("export", load(SMITHS, "--start")[0]["id"])
    assert exported["status"] == "playing"
    assert sorted(exported["tables"][0]["holds"].values()) == ["=1+1 <b>", "Ann", "Tim"]


def test_gifts_that_the_host_supplied_are_numbered(load):
    party = {"name": "P", "game": "deck", "options": {"players_brought": False}, "gifts": [{"name": "Mug"}]}
    (exported,) = run("export", load({**party, "guests": [{"name": "A"}, {"name": "B"}]}, "--start")[0]["id"])
    assert sorted(exported["tables"][0]["holds"].values()) == ["host 1", "host 2"]


def test_the_first_host_owns_what_is_loaded(load, admin_user):
    load(SMITHS)
    assert Party.objects.get().owner == admin_user


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_windows_loads(load, encoding):
    load(json.dumps({**SMITHS, "name": "Noël"}, ensure_ascii=False).encode(encoding))
    assert Party.objects.get().name == "Noël"


def guest(**fields):
    return {"guests": [{"name": "Ann"}, {"name": "Ben", **fields}]}


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"game": "poker"}, r"\$\[1\]\.game: .*deck"),
        ({"name": ""}, r"\$\[1\]\.name"),
        ({"name": 7}, r"\$\[1\]\.name"),
        ({"gmae": "deck"}, "gmae"),
        ({"format": 2}, r"\.format"),
        ({"options": {"pass_seats": "far"}}, r"\.options.*pass_seats"),
        ({"price_limit": "lots"}, r"\.price_limit"),
        ({"price_limit": "-1"}, r"\.price_limit"),
        ({"price_limit": "NaN"}, r"\.price_limit"),
        ({"currency": "XYZZY"}, r"\.currency"),
        ({"region": "Mars"}, r"\.region"),
        ({"timezone": "Mars/Base"}, r"\.timezone"),
        ({"turn_seconds": -1}, r"\.turn_seconds"),
        ({"turn_seconds": 10**30}, r"\.turn_seconds"),
        ({"sms_budget": -5}, r"\.sms_budget"),
        ({"first_guest": "Zed"}, r"\.first_guest"),
        ({"guests": [{"name": "Ann"}]}, r"\.guests: .*at least 2"),
        ({"guests": [{"phone": "+12025550101"}]}, r"guests\[0\].*name"),
        (guest(name="ANN"), r"guests\[1\]\.name: .*already"),
        (guest(name="x" * 61), r"guests\[1\]\.name: .*60"),
        (guest(phone="555-01"), r"guests\[1\]\.phone"),
        (guest(email="ben@"), r"guests\[1\]\.email"),
        (guest(gift={"link": "javascript:alert(1)"}), r"guests\[1\]\.gift\.link"),
        (
            {**guest(gift={"price": 26}), "over_limit": "refuse"},
            r"gift\.price: \$26 is over the limit of \$25",
        ),
    ],
)
def test_a_bad_file_names_the_field_and_stores_nothing(load, change, named):
    with pytest.raises(CommandError, match=named):
        load([SMITHS, {**SMITHS, **change}], "--start")
    assert not Party.objects.exists()
    assert not Contact.objects.exists()


@pytest.mark.parametrize("content", [b"", b"{", b"\xff\xfe\xfa", b"[" * 100_000], ids=len)
def test_a_file_that_is_not_json_is_refused(load, content):
    with pytest.raises(CommandError, match="not valid JSON"):
        load(content)


def test_a_missing_file_or_party_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"Cannot read .*nowhere"):
        run("load", tmp_path / "nowhere.json")
    with pytest.raises(CommandError, match="no party 404"):
        run("export", 404)


def test_a_second_address_for_a_household_draws_a_warning(tmp_path):
    addresses = {"Ann": "1 Elm St", "Ben": "1 elm st.", "Cleo": "2 Oak Rd"}
    listed = [{"name": name, "household": "Lees", "address": address} for name, address in addresses.items()]
    path, warnings = tmp_path / "party.json", StringIO()
    path.write_text(json.dumps({"name": "Yule", "game": "deck", "guests": listed}))
    call_command("load", str(path), stdout=StringIO(), stderr=warnings)
    (warning,) = [line for line in warnings.getvalue().splitlines() if ".address" in line]
    assert 'guests[2].address: The household Lees has one address, so "1 Elm St" is used' in warning


def test_languages_are_loaded_and_exported(load):
    listed = [{"name": "Ann"}, {"name": "Bo", "language": "ko"}, {"name": "Cy", "language": "es-MX"}]
    (printed,) = load(SMITHS | {"language": "es", "drops_accents": True, "guests": listed})
    assert [guest.reads_in for guest in Guest.objects.all()] == ["es", "ko", "es"]
    (exported,) = run("export", printed["id"])
    assert (exported["language"], exported["drops_accents"]) == ("es", True)
    assert [guest.get("language") for guest in exported["guests"]] == [None, "ko", "es"]


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"language": "fr"}, "$.language"),
        ({"guests": [{"name": "A", "language": "fr"}]}, "$.guests[0].language"),
    ],
)
def test_a_language_that_we_lack_is_refused_with_ours(load, change, field):
    with pytest.raises(CommandError) as refusal:
        load(SMITHS | change)
    assert f'{field}: We do not have the language "fr"' in str(refusal.value)
    assert "Español (es)" in str(refusal.value)
