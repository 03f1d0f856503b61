from django.urls import path

from partyhost.web import access

urlpatterns = [
    path("parties/<int:party_id>/spoilers/", access.choose_spoilers, name="party_spoilers"),
]
