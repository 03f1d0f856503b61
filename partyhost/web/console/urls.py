from django.urls import include, path

from partyhost.web.console import announcing, copies, party_page, preparing
from partyhost.web.console.actions import action

of_a_party = [
    path("", party_page.party_page, name="party"),
    path("invite/", action(preparing.invite), name="party_invite"),
    path("remind/", action(preparing.remind), name="party_remind"),
    path("announce/", announcing.announce, name="party_announce"),
    path("joiners/<int:guest_id>/approve/", action(preparing.approve), name="joiner_approve"),
    path("joiners/<int:guest_id>/turn-away/", action(preparing.turn_away), name="joiner_turn_away"),
    path("dismiss-notice/", action(preparing.dismiss_notice), name="party_dismiss_notice"),
    path("replace-link/", action(preparing.replace_link), name="party_replace_link"),
    path("rehearse/", action(copies.rehearse), name="party_rehearse"),
    path("start/", action(preparing.start), name="party_start"),
    path("copy/", action(copies.copy_for_next_year), name="party_copy"),
]

urlpatterns = [path("parties/<int:party_id>/", include(of_a_party))]
