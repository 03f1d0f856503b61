from django.urls import path

from partyhost.web.guest import answering, attending, views

urlpatterns = [
    path("", views.guest_page, name="guest_page"),
    path("now/", views.guest_now, name="guest_now"),
    path("rsvp/", attending.rsvp, name="guest_rsvp"),
    path("where/", attending.whereabouts, name="guest_where"),
    path("presence/", attending.presence, name="guest_presence"),
    path("gift/", views.enter_gift, name="guest_gift"),
    path("photo/", views.own_photo, name="guest_photo"),
    path("address/", views.give_address, name="guest_address"),
    path("preferences/", views.set_preferences, name="guest_preferences"),
    path("language/", views.set_language, name="guest_language"),
    path("name/<int:gift_id>/", views.name_gift, name="guest_name_gift"),
    path("answer/<int:question_id>/<int:index>/", answering.answer, name="guest_answer"),
]
