from django.contrib import admin
from django.urls import include, path

from partyhost.installation.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("admin/", admin.site.urls),
    path("hooks/", include("notifications.urls")),
    path("", include("partyhost.web.urls")),
]
