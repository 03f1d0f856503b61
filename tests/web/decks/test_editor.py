"""Writing a deck or a dice table, as a browser without JavaScript would."""

import json

import pytest
from django.urls import reverse

from notifications import segments
from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.games.rows import sample
from partyhost.conversation.host import controls, starting
from partyhost.conversation.host.rematch.starting import start_rematch
from partyhost.parties import guests, locking, planning
from partyhost.parties.files.partyfile import load_party, read_party_file
from partyhost.parties.files.partyfile_export import party_file
from partyhost.parties.models import Party
from partyhost.parties.problems import Problem
from partyhost.web.decks import previews
from partyhost.web.decks.tables import PartyTable
from tests.support.pages import Form, errors, make_host, signed_in, soup, words

MINE = [
    {"text": "Sing for it", "do": ["may swap"], "count": 2},
    {"text": "Fire drill!", "do": ["pass left 2", "again"], "count": 1},
]


@pytest.fixture
def host(db):
    return make_host()


@pytest.fixture
def client(host):
    return signed_in(host)


@pytest.fixture
def party(host):
    party = planning.create_party(host, name="Yule", game="cards", options={"table": MINE})
    guests.add_guests(party, [{"name": "Ann"}, {"name": "Ben"}])
    return party


def editor(client, party, game="cards"):
    return client.get(reverse("deck_edit", args=[party.pk, game]))


def press(page, button, changes=None):
    form = Form(page, button)
    form.action = form.action.partition("#")[0]
    return form.send(changes)


def texts(page):
    return [box.get_text() for box in soup(page).select("textarea")]


def stored(party):
    return Party.objects.get(pk=party.pk).options["table"]


def start(party):
    with locking.changing(party.pk) as locked:
        starting.start_game(locked)


def test_she_writes_a_deck_from_blank(client, party):
    page = press(editor(client, party), "Blank")
    page = press(page, "Add a card", {"text-0": "Hum\r\na carol", "do-0": ["", "unwrap", "again"]})
    page = press(page, "Add a card", {"text-1": "Oops", "do-1": "lock"})
    page = press(page, "Remove Card 2", {"text-2": "Trade up", "do-2": "swap anyone", "count-2": "3"})
    assert texts(page) == ["Hum a carol", "Trade up"]
    assert stored(party) == MINE
    page = press(press(page, "Put back"), "Save")
    assert stored(party) == [
        {"text": "Hum a carol", "do": ["unwrap", "again"], "count": 1},
        {"text": "Trade up", "do": ["swap anyone"], "count": 3},
        {"text": "Oops", "do": ["lock"], "count": 1},
    ]
    assert "5 cards" in words(page)
    assert "unsaved" not in words(page)


@pytest.mark.parametrize("game", [key for key, game in GAMES.items() if game.own_table])
def test_every_stock_table_loads_and_saves(client, party, game):
    for stock in GAMES[game].own_table.stock():
        page = press(editor(client, party, game), stock.title)
        assert len(soup(page).select(".bubble.lines")) == len(stock.rows)
        press(page, "Save")
        assert PartyTable.of(Party.objects.get(), game).rows == stock.rows


@pytest.mark.parametrize(
    ("field", "typed", "fault"),
    [
        ("text-1", "x" * 161, "The text has 161 characters, and may have 160."),
        ("text-1", " \0", "The text is empty."),
        ("do-1", "explode", "“explode” is not something that it can do."),
        ("do-1", "", "Choose what it does."),
        ("do-1", ["again", "unwrap"], "“Go again” must come last"),
        ("do-1", ["unwrap"] * 4, "A row does 1 to 3 things, not 4."),
        ("count-1", "21", "Copies must be a number from 1 to 20."),
        ("count-1", "²", "Copies must be a number from 1 to 20."),
    ],
)
def test_a_bad_row_is_named_and_all_that_was_typed_stays(client, party, field, typed, fault):
    page = press(editor(client, party), "Save", {"text-0": "Changed", field: typed})
    assert f"Card 2: {fault}" in words(page)
    assert list(errors(page)) == [field]
    assert texts(page)[0] == "Changed"
    assert stored(party) == MINE


def test_the_wrong_number_of_rows_is_refused(client, party):
    page = press(editor(client, party, "dice"), "Save", {"text-5": False})
    assert "It must have 6 rows for one die, or 11 for two, and has 5." in words(page)
    page = press(press(press(editor(client, party), "Remove"), "Remove"), "Save")
    assert "It must have 1 to 60 rows, and has 0." in words(page)


def test_one_die_and_two_lose_no_rows(client, party):
    page = press(editor(client, party, "dice"), "Two dice", {"text-0": "First"})
    assert len(texts(page)) == 11
    page = press(page, "Save", {"text-5": ""})
    assert "Roll of 7: The text is empty." in words(page)
    one = soup(page).select_one("#size-6")
    page = press(page, one, {"text-5": "Seven", "text-10": "Twelve"})
    assert len(texts(page)) == 6
    assert "The rest come back if you switch again" in words(page)
    assert texts(press(page, soup(page).select_one("#size-11")))[5::5] == ["Seven", "Twelve"]
    assert texts(press(press(page, "Save"), "Replaced"))[10] == "Twelve"


def test_loading_another_keeps_what_was_typed_even_after_a_save(client, party):
    page = press(press(editor(client, party), "Small children", {"text-0": "Half done"}), "Save")
    assert texts(press(page, "Replaced")) == ["Half done", "Fire drill!"]


def test_what_was_left_unsaved_is_offered_back(client, party):
    form = Form(editor(client, party), "Save")
    form.action = reverse("deck_preview", args=[party.pk, "cards"])
    form.send({"text-0": "Half done"})
    page = press(editor(client, party), "Bring them back")
    assert texts(page)[0] == "Half done"
    assert "unsaved" not in words(press(press(editor(client, party), "No need"), "Save"))


def test_only_her_own_parties_are_offered(client, party, host):
    theirs = planning.create_party(
        make_host("Nils"), name="Theirs", game="cards", options={"table": [MINE[0] | {"text": "Secret"}]}
    )
    new = planning.create_party(host, name="New", game="cards")
    page = editor(client, new)
    assert "Theirs" not in words(page)
    assert texts(press(page, "Yule")) == ["Sing for it", "Fire drill!"]
    page = press(page, "Yule", {"act": f"load:party-{theirs.pk}"})
    assert "no longer there" in words(page)
    assert "Secret" not in page.text


def test_a_cohosts_save_is_shown_before_it_is_replaced_and_then_kept(client, party):
    party.cohosts.add(cohost := make_host("Nils"))
    hers = editor(client, party)
    press(editor(signed_in(cohost), party), "Save", {"text-1": "From Nils"})
    page = press(hers, "Save", {"text-0": "From Maria"})
    assert "Card 2: “From Nils”" in words(page)
    assert stored(party)[1]["text"] == "From Nils"
    page = press(page, "Save")
    assert [row["text"] for row in stored(party)] == ["From Maria", "Fire drill!"]
    assert "From Nils" in texts(press(page, "Replaced"))


def test_a_start_fixes_the_table_and_keeps_her_changes_for_another_party(client, party, host):
    page = editor(client, party)
    start(party)
    page = press(page, "Save", {"text-0": "Too late"})
    assert "The game has started" in words(page)
    assert "Too late" in words(page)
    assert stored(party) == MINE
    assert not soup(editor(client, party)).select("main form, main textarea")
    new = planning.create_party(host, name="New", game="cards")
    assert texts(press(editor(client, new), "Yule, not saved"))[0] == "Too late"


def test_a_deck_survives_another_game(client, party):
    def pick(game):
        Form(client.get(reverse("party_edit", args=[party.pk])), "Save settings").send(game=game)

    open_page = editor(client, party)
    pick("dice")
    assert len(stored(party)) == 6
    pick("classic")
    assert "set to play another game" in words(press(open_page, "Save", {"text-0": "Meanwhile"}))
    pick("cards")
    assert stored(party) == [MINE[0] | {"text": "Meanwhile"}, MINE[1]]


def test_the_party_form_and_the_party_page_lead_to_it(client, party):
    page = Form(client.get(reverse("party_new")), "Choose or write the dice").send(name="New", game="dice")
    assert "Roll of 6" in words(page)
    card = soup(client.get(reverse("party", args=[party.pk]))).select_one("#own-table")
    assert "Your own · 3 cards" in card.get_text()
    assert texts(client.get(card.a["href"]))[0] == "Sing for it"
    assert editor(client, party, "classic").status_code == 404


def test_it_travels_in_files_copies_and_rematches(client, party, host):
    def loaded(content):
        return load_party(read_party_file(json.dumps(content).encode())[0][1], host)[0]

    exported = party_file(party)
    assert stored(loaded(exported)) == stored(planning.copy_party(party, host)) == MINE
    exported["options"]["table"] = [MINE[0], MINE[1] | {"do": ["explode"]}]
    with pytest.raises(Problem, match="row 2: 'explode' is not an effect"):
        loaded(exported)
    Form(client.get(reverse("party", args=[party.pk])), "Rehearse with bots").send()
    assert stored(party.rehearsals.get()) == MINE
    for game in ("cards", "classic", "cards"):
        start(party)
        with locking.changing(party.pk) as locked:
            controls.end_early(locked)
            party = start_rematch(locked, game)
    assert stored(party) == MINE


@pytest.mark.parametrize("game", ["cards", "dice"])
@pytest.mark.parametrize("do", [["may swap"], ["swap left", "again"], ["nothing"], ["pass right 2", "lock"]])
def test_the_preview_is_the_text_that_a_real_game_sends(room, game, do):
    cast = sample.cast()
    names, gifts = list(cast.players), list(cast.gifts)
    listed = [
        {"name": name, "phone": f"+1202555010{seat}", "consented": True, "gift": {"name": gifts[seat - 1]}}
        for seat, name in enumerate(names)
    ]
    table = [{"text": "Reply KEEP, or “sing” 🎶", "do": do}, *[{"text": "Peek", "do": ["unwrap"]}] * 5]
    party = room.load(listed, game, remote=True, options={"table": table, "start": "pass", "pass_seats": 1})
    rules = party.rules
    deal = rules.deal
    room.monkeypatch.setattr(rules, "deal", lambda *given: deal(*given) | {"rows": [2, 2, 2, 1]})
    room.start()
    for name in names[: sample.READERS_SEAT + 1]:
        sent = room.answer_to(name, room.question(name).prompt.options[0].reply)
    written = PartyTable.of(party, game)
    # Tips that are said once come last.
    assert sent.startswith(previews.of(written, written.rows)[0].message)


@pytest.mark.parametrize("auto_draw", [False, True])
def test_every_effect_has_a_preview(party, auto_draw):
    planning.update_party(party, options={"auto_draw": auto_draw})
    kind = GAMES["cards"].own_table
    effects = [effect for group in kind.effects().values() for effect in group]
    rows = kind.typed([{"text": "Mine", "do": [effect]} for effect in effects])
    for game in ("cards", "dice"):
        for row in rows:
            assert '"Mine' in previews.Preview(PartyTable.of(party, game), row, 5, 6).message


def test_a_dear_character_is_named_with_what_it_costs(client, party):
    changes = {"text-0": "It’s “fine” – é", "text-1": "Fire drill, everybody out! 🔥"}
    plain, dear = soup(press(editor(client, party), "Update the preview", changes)).select(".sent")
    assert not plain.select(".notice")
    count = segments.count(dear.select_one(".bubble").get_text())
    assert f"🔥 makes this text dearer: {count} segments instead of 1." in dear.get_text()


def test_several_dear_characters_are_named_in_the_plural(client, party):
    page = press(editor(client, party), "Update the preview", {"text-1": "Fire drill, everybody out! 🔥🚒"})
    assert "🔥 🚒 make this text dearer" in soup(page).get_text()


def test_every_copy_prints_and_its_text_stays_text(client, party):
    page = press(editor(client, party), "Save", {"text-0": "</textarea><i>{0}%s</i>", "count-0": "10"})
    printed = client.get(reverse("deck_cards", args=[party.pk, "cards"]))
    assert [len(sheet.select("li")) for sheet in soup(printed).select(".cut-outs")] == [9, 2]
    for each in (page, printed):
        assert "<i>{0}%s</i>" in words(each)
        assert not soup(each).select("main i")
