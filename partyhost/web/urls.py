from django.urls import include, path

urlpatterns = [
    path("", include("partyhost.web.accounts.urls")),
    path("", include("partyhost.web.console.urls")),
    path("", include("partyhost.web.planning.urls")),
]
