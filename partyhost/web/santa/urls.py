from django.urls import path

from partyhost.web.santa import views

urlpatterns = [
    path("seen/", views.confirm, name="guest_seen"),
    path("bought/", views.bought, name="guest_bought"),
    path("wish/", views.add_wish, name="guest_wish"),
    path("unwish/", views.remove_wish, name="guest_unwish"),
    path("note/", views.write_note, name="guest_note"),
    path("note/take-back/", views.take_note_back, name="guest_note_back"),
    path("note/mute/", views.mute_notes, name="guest_mute_notes"),
    path("never-came/", views.never_came, name="guest_never_came"),
    path("volunteer/", views.volunteer, name="guest_volunteer"),
]
