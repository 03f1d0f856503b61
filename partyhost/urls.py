from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("admin/", admin.site.urls),
    path("hooks/", include("notifications.urls")),
    path("", include("partyhost.web.urls")),
]
