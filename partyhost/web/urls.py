from django.urls import include, path

urlpatterns = [
    path("", include("partyhost.web.accounts.urls")),
    path("", include("partyhost.web.console.urls")),
    path("", include("partyhost.web.planning.urls")),
    path("", include("partyhost.web.draws.urls")),
    path("parties/<int:party_id>/settings/games/<slug:game>/", include("partyhost.web.decks.urls")),
    path("", include("partyhost.web.by_message.urls")),
    path("", include("partyhost.web.operator.urls")),
    path("", include("partyhost.web.legal.urls")),
    path("", include("partyhost.web.practice.urls")),
    path("b/<slug:token>/", include("partyhost.web.board.urls")),
    path("g/<slug:token>/", include("partyhost.web.guest.urls")),
    path("g/<slug:token>/", include("partyhost.web.santa.urls")),
    path("j/<slug:token>/", include("partyhost.web.join.urls")),
    path("", include("partyhost.web.parcels.urls")),
    path("", include("partyhost.web.remarks.urls")),
    path("", include("partyhost.web.privacy.urls")),
]
