from django.urls import path

from partyhost.web.board import views

urlpatterns = [
    path("", views.board, name="board"),
    path("now/", views.board_now, name="board_now"),
    path("join.svg", views.join_code, name="board_join_code"),
    path("photo/<int:gift_id>/", views.opened_photo, name="board_photo"),
]
