from django.urls import path

from partyhost.web.join import views

urlpatterns = [path("", views.join, name="join")]
