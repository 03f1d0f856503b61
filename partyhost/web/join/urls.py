from django.urls import path

from partyhost.web.join import views

urlpatterns = [
    path("", views.join, name="join"),
    path("not-me/", views.not_me, name="join_not_me"),
    path("me/", views.me_after_all, name="join_me_after_all"),
]
