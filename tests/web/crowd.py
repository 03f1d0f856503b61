"""Hosts and guests who press whatever their pages offer, at random."""

from itertools import count
from urllib.parse import urlsplit

from django.test import Client
from django.urls import resolve, reverse

from partyhost.conversation.models import Question
from tests.support.pages import Form, soup


class Crowd:
    def __init__(self, party, host, chance):
        self.party, self.host, self.chance = party, host, chance
        self.phone, self.numbers, self.done = Client(enforce_csrf_checks=True), count(1), []

    def hosts(self, route, *arguments, **query):
        return self.host.get(reverse(route, args=[self.party.pk, *arguments], query=query), follow=True)

    def listed(self):
        return list(self.party.guests.filter(erased_at=None).order_by("pk"))

    def someone(self):
        return self.chance.choice(self.listed())

    def fresh(self, word):
        return f"{word} {next(self.numbers)}"

    def press(self, page, routes="", **typed):
        """One of the page's buttons that post to these routes, or to itself. False if it offers none."""
        here, offered = page.request["PATH_INFO"], []
        for button in soup(page).select("main form[method=post] button:not([disabled], [type=button])"):
            action = button.get("formaction") or button.find_parent("form").get("action") or here
            route = resolve(urlsplit(action).path).url_name
            if route in routes.split() or (not routes and action == here):
                offered.append((route, button))
        if not offered:
            return False
        route, button = self.chance.choice(offered)
        form = Form(page, button)
        typed = {name: value for name, value in typed.items() if name in form.names}
        self.done.append((route, " ".join(button.get_text().split()), form.action, typed))
        assert form.send(typed).status_code == 200
        return True

    def a_guest_presses(self, routes, **typed):
        listed = self.chance.sample(self.listed(), len(self.listed()))
        return any(self.press(self.phone.get(guest.path), routes, **typed) for guest in listed)

    def console(self):
        return self.hosts("party", table=self.chance.randint(1, self.party.tables.count() or 1))

    def edit_settings(self):
        changes = [{"price_limit": "15"}, {"venue": self.fresh("Barn")}, {"turn_seconds": "600"}]
        self.press(self.hosts("party_edit"), **self.chance.choice(changes))
        self.press(self.hosts("party_edit"), "party_tell_changes")

    def edit_guest(self):
        changes = [{"name": self.fresh("Guest")}, {"household": self.chance.choice(["", "Lees", "Ngs"])}]
        self.press(self.hosts("guest_edit", self.someone().pk), **self.chance.choice(changes))

    def edit_gift(self):
        typed = {"name": self.fresh("Kite"), "price": self.chance.choice(["", "12", "99", "lots"])}
        if self.chance.random() < 0.5:
            self.a_guest_presses("guest_gift guest_name_gift", **typed)
        else:
            route = self.chance.choice([("spare_new",), ("gift_edit", self.someone().pk)])
            self.press(self.hosts(*route), **typed)

    def give_address(self):
        self.a_guest_presses("guest_address", address=self.fresh("Elm St"))

    def come_or_go(self):
        self.a_guest_presses("guest_rsvp guest_where guest_presence")

    def join(self):
        page = Client(enforce_csrf_checks=True).get(reverse("join", args=[self.party.join_token]))
        if self.press(page, name=self.fresh("Joiner")):
            self.press(self.console(), "joiner_approve joiner_decline player_seat")

    def add_latecomer(self):
        self.press(self.hosts("party_latecomer"), "party_latecomer player_seat", name=self.fresh("Late"))

    def remove(self):
        guest = self.someone()
        if guest.table_id:
            self.press(self.hosts("player", guest.pk), "player_remove")
        elif len(self.listed()) > 4:
            self.press(self.hosts("guest_edit", guest.pk), "guest_remove")

    def erase(self):
        if len(self.listed()) <= 3:
            return
        guest = self.someone()
        if self.chance.random() < 0.5:
            self.press(self.phone.get(reverse("guest_erase", args=[guest.token])))
        else:
            self.press(self.hosts("party_erase_guest", guest=guest.pk))

    def start(self):
        self.press(self.console(), "party_start")

    def move(self):
        asked = list(Question.objects.open().filter(party=self.party).order_by("pk"))
        question = self.chance.choice(asked) if asked else None
        by_guest = question and not question.guest.erased_at and self.chance.random() < 0.6
        if by_guest and self.press(self.phone.get(question.guest.path), "guest_answer"):
            return
        table = question.table.number if question else 1
        self.press(self.hosts("party", table=table), "party_move party_resume")

    def undo(self):
        self.press(self.console(), "party_undo")

    def pause(self):
        self.press(self.console(), "party_pause party_resume")

    def end(self):
        self.press(self.console(), "party_end")

    def restart(self):
        self.press(self.console(), "party_restart")

    def trade(self):
        page = self.hosts("party_parcels")
        if selects := soup(page).select("#trade select"):
            winners = [option["value"] for option in selects[0].select("option") if option["value"]]
            pair = self.chance.choices(winners, k=2)
            self.press(page, **{select["name"]: one for select, one in zip(selects, pair, strict=True)})

    def offer_trade(self):
        page = self.phone.get(self.someone().path)
        if wanted := [option["value"] for option in soup(page).select("#wanted option") if option["value"]]:
            self.press(page, "guest_trade", wanted=self.chance.choice(wanted))
        if self.chance.random() < 0.6:
            self.answer_offer()

    def answer_offer(self):
        self.a_guest_presses("guest_trade_answer")

    def reverse_trade(self):
        self.press(self.hosts("party_parcels"), "trade_reverse")

    def order_locally(self):
        if self.chance.random() < 0.5:
            self.a_guest_presses("guest_shop")
        else:
            self.press(self.hosts("party_parcels"), "gift_shop")

    def share_homes(self):
        """So that gifts share parcels. Whoever has a household keeps it."""
        for place, guest in enumerate(self.listed()):
            if not guest.household_id:
                self.press(self.hosts("guest_edit", guest.pk), household=["Lees", "Ngs"][place % 2])

    def split_parcel(self):
        if not soup(self.hosts("party_parcels")).select("[name=out], [name=back]"):
            self.share_homes()
        if self.chance.random() < 0.5:
            self.a_guest_presses("guest_repack")
        else:
            self.press(self.hosts("party_parcels"), "parcel_repack")

    def follow_parcel(self):
        typed = {"tracking": self.fresh("1Z"), "thanks": "Lovely"}
        if self.chance.random() < 0.5:
            self.a_guest_presses("guest_sent guest_got guest_not_sent guest_not_got", **typed)
        else:
            self.press(self.hosts("party_parcels"), "parcel_mark parcel_not_sent gift_not_arrived", **typed)
