from django.urls import path

from partyhost.web.by_message import views

urlpatterns = [path("parties/<int:party_id>/by-message/", views.host_contacts_page, name="host_contacts")]
