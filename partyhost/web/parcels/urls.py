from django.urls import path

from partyhost.web.parcels import guest_views, host_views, trade_views

urlpatterns = [
    path("parties/<int:party_id>/parcels/", host_views.parcels, name="party_parcels"),
    path("parties/<int:party_id>/parcels/<int:parcel_id>/", host_views.mark, name="parcel_mark"),
    path(
        "parties/<int:party_id>/parcels/<int:parcel_id>/not-sent/",
        host_views.not_sent,
        name="parcel_not_sent",
    ),
    path(
        "parties/<int:party_id>/parcels/gifts/<int:gift_id>/not-arrived/",
        host_views.not_arrived,
        name="gift_not_arrived",
    ),
    path("parties/<int:party_id>/parcels/gifts/<int:gift_id>/settle/", host_views.settle, name="gift_settle"),
    path("parties/<int:party_id>/parcels/gifts/<int:gift_id>/shop/", host_views.shop, name="gift_shop"),
    path("parties/<int:party_id>/parcels/reverse-trade/", trade_views.reverse, name="trade_reverse"),
    path("parties/<int:party_id>/parcels/repack/", host_views.repack, name="parcel_repack"),
    path("g/<slug:token>/repack/", guest_views.repack, name="guest_repack"),
    path("g/<slug:token>/trade/", trade_views.offer, name="guest_trade"),
    path("g/<slug:token>/trade/answer/", trade_views.answer, name="guest_trade_answer"),
    path("g/<slug:token>/shop/", guest_views.shop, name="guest_shop"),
    path("g/<slug:token>/kind/", guest_views.kind, name="guest_kind"),
    path("g/<slug:token>/not-sent/", guest_views.not_sent, name="guest_not_sent"),
    path("g/<slug:token>/not-got/", guest_views.not_got, name="guest_not_got"),
    path("g/<slug:token>/sent/", guest_views.sent, name="guest_sent"),
    path("g/<slug:token>/got/", guest_views.got, name="guest_got"),
]
