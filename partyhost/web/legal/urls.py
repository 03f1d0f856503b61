from django.urls import path

from partyhost.web.legal.views import document

urlpatterns = [
    path("privacy/", document, {"name": "privacy"}, name="privacy_policy"),
    path("privacy.html", document, {"name": "privacy", "as_file": True}, name="privacy_policy_file"),
    path("sms-terms/", document, {"name": "sms-terms"}, name="sms_terms"),
    path("sms-terms.html", document, {"name": "sms-terms", "as_file": True}, name="sms_terms_file"),
]
