from django.urls import include, path

from partyhost.web.console.actions import action
from partyhost.web.remarks import guest_views, host_views

for_a_guest = [
    path("say/", guest_views.say, name="guest_say"),
    path("react/", guest_views.react, name="guest_react"),
    path("unsay/", guest_views.unsay, name="guest_unsay"),
]
for_a_host = [
    path("", action(host_views.switch), name="party_table_talk"),
    path("<int:remark_id>/hide/", action(host_views.hide), name="remark_hide"),
    path("guests/<int:guest_id>/mute/", action(host_views.mute), name="player_mute"),
]

urlpatterns = [
    path("g/<slug:token>/", include(for_a_guest)),
    path("parties/<int:party_id>/talk/", include(for_a_host)),
]
