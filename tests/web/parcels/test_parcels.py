from django.urls import reverse

from partyhost.parties import guests
from partyhost.parties.models import Parcel, Party
from partyhost.web.planning.household_views import HouseholdForm
from tests.web.playing import texts


def choice(room, name):
    return f"{room.guest(name).won.pk}:{room.guest(name).pk}"


def test_the_host_sees_every_parcel_and_address(over, admin_client):
    page = admin_client.get(over.url + "parcels/").text
    assert [f"{n} &lt;Secret&gt; Lane" in page for n in range(3)] == [True] * 3
    assert "0 of 3 arrived" in page


def test_a_trade_sent_twice_is_made_once(over, admin_client):
    form = {"first": choice(over, "Ann"), "second": choice(over, "Ben")}
    assert admin_client.post(over.url + "parcels/", form).status_code == 302
    assert "sent or traded since" in admin_client.post(over.url + "parcels/", form).text
    assert over.guest("Ben").won.name == "Wool socks"


def test_every_page_of_results_follows_a_trade(over, client, admin_client):
    admin_client.post(over.url + "parcels/", {"first": choice(over, "Ann"), "second": choice(over, "Cleo")})
    assert texts(client.get(over.guest("Cleo").path), "#result h2") == ["Wool socks"]
    assert "You brought Wool socks, which went to Cleo." in client.get(over.guest("Ben").path).text
    for path in over.url, over.url + "recap/", reverse("board", args=[over.party.board_token]):
        assert texts(admin_client.get(path), ".seat .holds") == ["Brass teapot", "Tiny puzzle", "Wool socks"]
    assert '"Cleo","Wool socks","Ben"' in admin_client.get(over.url + "results.csv").text


def test_a_guest_cannot_trade_with_themselves(over, admin_client):
    form = {"first": choice(over, "Ann"), "second": choice(over, "Ann")}
    assert "two different guests" in admin_client.post(over.url + "parcels/", form).text


def test_the_host_can_mark_a_parcel_for_its_guests(over, admin_client):
    url = f"{over.url}parcels/{over.guest('Ben').gift.parcel_id}/"
    admin_client.post(url, {"tracking": "1Z9"})
    admin_client.post(url, {"tracking": "1Z9"})
    (told,) = over.to("Ann", over.settle())
    assert "Tracking: 1Z9" in told
    assert "marked as arrived" in admin_client.post(url, {"arrived": "yes"}, follow=True).text
    assert over.to("Ben", over.settle()) == ["Yule: Ann has Wool socks."]


def test_guests_follow_up_on_their_pages(over, client):
    ann, ben = over.guest("Ann"), over.guest("Ben")
    client.post(ben.path + "sent/", {"winner": ann.pk, "tracking": "1Z9"})
    assert "Tracking: 1Z9" in client.get(ann.path).text
    client.post(ann.path + "got/", {"gift": ann.won.pk, "thanks": "<b>So warm</b>"})
    assert "Ann says: “&lt;b&gt;So warm&lt;/b&gt;”" in client.get(ben.path).text


def test_a_digital_gift_asks_for_no_tracking_number(over, client, admin_client):
    Parcel.objects.update(digital=True)
    assert "there is nothing to post" in client.get(over.guest("Ben").path).text
    for page in client.get(over.guest("Ben").path).text, admin_client.get(over.url + "parcels/").text:
        assert "sent" in page
        assert 'name="tracking"' not in page


def test_nobody_is_promised_the_address_of_a_winner_who_erased_it(over, client, admin_client):
    ann = over.guest("Ann")
    client.post(ann.path + "erase/")
    senders = client.get(over.guest("Ben").path).text
    assert "we cannot remind them" in client.get(over.guest("Cleo").path).text
    assert "nowhere to send it" in senders
    assert "We have asked for the address" not in senders
    assert (
        reverse("guest_edit", args=[over.party.pk, ann.pk])
        not in admin_client.get(over.url + "parcels/").text
    )


def test_a_page_from_before_a_trade_marks_nothing(over, client, admin_client):
    admin_client.post(over.url + "parcels/", {"first": choice(over, "Ann"), "second": choice(over, "Cleo")})
    page = client.post(over.guest("Ben").path + "sent/", {"winner": over.guest("Ann").pk}, follow=True).text
    assert "The plan has changed" in page
    assert not over.party.parcels.exclude(sent_at=None).exists()


def test_an_address_given_on_a_page_is_passed_on(over, client):
    client.post(over.guest("Ann").path + "address/", {"address": "9 New Road"})
    assert "9 New Road" in over.to("Ben", over.settle())[0]


def test_a_household_that_the_host_mends_after_the_game_changes_the_plan(over, admin_client):
    [home] = guests.set_households(over.party, [{"name": "Lee"}])
    guests.update_guest(over.guest("Ann"), household=home)
    members = [over.guest(name).pk for name in ("Ann", "Ben")]
    form = {"name": "Lee", "members": members, "drawn": HouseholdForm(home, None)["drawn"].value()}
    admin_client.post(reverse("household_edit", args=[over.party.pk, home.pk]), form)
    assert "hand Wool socks to Ann" in over.to("Ben", over.settle())[0]


def test_the_host_can_keep_details_erase_a_guest_and_delete_the_party(over, admin_client):
    admin_client.post(over.url + "privacy/keep/", {"keep": "yes"})
    assert "chosen to keep them" in admin_client.get(over.url + "privacy/").text
    admin_client.post(over.url + "privacy/erase/", {"guest": over.guest("Cleo").pk})
    assert "Cleo" not in admin_client.get(over.url + "parcels/").text
    assert "Nothing was deleted" in admin_client.post(over.url + "privacy/delete/", follow=True).text
    admin_client.post(over.url + "privacy/delete/", {"sure": "on"})
    assert not Party.objects.exists()


def test_a_guest_erases_themselves_only_by_confirming(over, client):
    path = over.guest("Cleo").path
    assert "cannot be undone" in client.get(path + "erase/").text
    assert client.get(path).status_code == 200
    assert "have been erased" in client.post(path + "erase/").text
    assert client.get(path).status_code == 404


def test_the_party_tab_says_when_the_last_parcel_has_arrived(over, admin_client):
    for parcel in Parcel.objects.all():
        assert "have to travel" in admin_client.get(over.url).text
        admin_client.post(f"{over.url}parcels/{parcel.pk}/", {"arrived": "yes"})
    assert "Every parcel has arrived." in admin_client.get(over.url).text
