from django.urls import path

from partyhost.web.operator import views

urlpatterns = [
    path("setup/", views.setup, name="setup"),
    path("setup/checks/", views.checks, name="setup_checks"),
]
