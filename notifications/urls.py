from django.urls import include, path

from notifications.channels.registry import TRANSPORTS

urlpatterns = [path("", include(transport.urls)) for transport in TRANSPORTS.values() if transport.urls]
