from django.urls import path

from partyhost.web.practice import views

urlpatterns = [
    path("parties/<int:party_id>/phones/", views.party_phones, name="party_phones"),
    path("rehearsal/<int:party_id>/<slug:key>/", views.rehearsal_phones, name="rehearsal_phones"),
]
