from django.urls import path

from partyhost.web.decks import views

urlpatterns = [
    path("", views.edit, name="deck_edit"),
    path("preview/", views.preview, name="deck_preview"),
    path("cards/", views.cut_outs, name="deck_cards"),
]
