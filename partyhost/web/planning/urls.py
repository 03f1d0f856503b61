from django.urls import include, path

from partyhost.web import access
from partyhost.web.guest_import import views as import_views
from partyhost.web.planning import (
    cohost_views,
    gift_views,
    guest_views,
    household_views,
    link_views,
    party_views,
)

of_a_party = [
    path("spoilers/", access.choose_spoilers, name="party_spoilers"),
    path("settings/", party_views.edit_party, name="party_edit"),
    path("settings/cohosts/", cohost_views.cohosts, name="party_cohosts"),
    path("settings/cohosts/<int:user_id>/remove/", cohost_views.remove_cohost, name="cohost_remove"),
    path("settings/links/<int:link_id>/withdraw/", cohost_views.withdraw_link, name="cohost_link_withdraw"),
    path("guests/", guest_views.guest_list, name="party_guests"),
    path("guests/<int:guest_id>/", guest_views.edit_guest, name="guest_edit"),
    path("guests/<int:guest_id>/new-link/", guest_views.replace_link, name="guest_new_link"),
    path("guests/<int:guest_id>/remove/", guest_views.remove_guest, name="guest_remove"),
    path("guests/import/", import_views.choose_list, name="guest_import"),
    path("guests/import/save/", import_views.save_list, name="guest_import_save"),
    path("guests/links/", link_views.link_cards, name="guest_links"),
    path("guests/links.csv", link_views.links_csv, name="guest_links_csv"),
    path("guests/households/", household_views.household_list, name="party_households"),
    path("guests/households/new/", household_views.edit_household, name="household_new"),
    path("guests/households/<int:household_id>/", household_views.edit_household, name="household_edit"),
    path(
        "guests/households/<int:household_id>/remove/",
        household_views.remove_household,
        name="household_remove",
    ),
    path("gifts/", gift_views.gift_list, name="party_gifts"),
    path("gifts/from/<int:guest_id>/", gift_views.edit_guests_gift, name="gift_edit"),
    path("gifts/new/", gift_views.edit_spare, name="spare_new"),
    path("gifts/<int:gift_id>/", gift_views.edit_spare, name="spare_edit"),
    path("gifts/<int:gift_id>/photo/", gift_views.photo, name="host_gift_photo"),
    path("gifts/<int:gift_id>/remove/", gift_views.remove_gift, name="gift_remove"),
]

urlpatterns = [
    path("", party_views.home, name="home"),
    path("parties/new/", party_views.new_party, name="party_new"),
    path("parties/<int:party_id>/", include(of_a_party)),
]
