from django.urls import path

from partyhost.web.privacy import views

urlpatterns = [
    path("parties/<int:party_id>/privacy/", views.overview, name="party_privacy"),
    path("parties/<int:party_id>/privacy/keep/", views.keep, name="party_keep"),
    path("parties/<int:party_id>/privacy/erase/", views.erase_guest, name="party_erase_guest"),
    path("parties/<int:party_id>/privacy/delete/", views.delete_party, name="party_delete"),
    path("g/<slug:token>/erase/", views.erase_myself, name="guest_erase"),
]
