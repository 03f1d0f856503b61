from django.urls import path

from partyhost.web.parcels import guest_views, host_views

urlpatterns = [
    path("parties/<int:party_id>/parcels/", host_views.parcels, name="party_parcels"),
    path("parties/<int:party_id>/parcels/<int:parcel_id>/", host_views.mark, name="parcel_mark"),
    path("g/<slug:token>/sent/", guest_views.sent, name="guest_sent"),
    path("g/<slug:token>/got/", guest_views.got, name="guest_got"),
]
