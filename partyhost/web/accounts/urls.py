from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from partyhost.web.accounts import passwords, views
from partyhost.web.accounts.forms import SignInForm

sign_in = LoginView.as_view(template_name="web/accounts/login.html", authentication_form=SignInForm)

urlpatterns = [
    path("accounts/", passwords.ChangePassword.as_view(), name="account"),
    path("accounts/login/", sign_in, name="login"),
    path("accounts/logout/", LogoutView.as_view(next_page="login"), name="logout"),
    path("accounts/forgotten/", passwords.forgotten, name="password_forgotten"),
    path("accounts/reset/<uidb64>/<token>/", passwords.ResetPassword.as_view(), name="password_reset"),
    path("accounts/welcome/<slug:token>/", views.use_link, name="host_link"),
    path("setup/hosts/", views.hosts, name="hosts"),
    path("setup/hosts/links/<int:link_id>/withdraw/", views.withdraw_link, name="host_link_withdraw"),
]
