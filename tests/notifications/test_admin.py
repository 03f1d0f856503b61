import pytest
from django.contrib import admin
from django.urls import reverse

from notifications.incoming import inbox
from tests.notifications.building import ANN, queue


@pytest.mark.django_db
def test_the_admin_shows_every_model(admin_client):
    queue()
    inbox.receive("sms", ANN, "draw")
    for model in [model for model in admin.site._registry if model._meta.app_label == "notifications"]:
        page = f"admin:notifications_{model._meta.model_name}_"
        assert admin_client.get(reverse(page + "changelist"), {"q": ANN}).status_code == 200
        for row in model.objects.all():
            assert admin_client.get(reverse(page + "change", args=[row.pk])).status_code == 200
