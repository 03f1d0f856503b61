"""Django's settings. None has to be set; docs/settings.md lists those that can be."""

from datetime import timedelta
from pathlib import Path

from csp.constants import NONE, SELF
from django.http.request import split_domain_port

from partyhost import languages
from partyhost.environment import Environment, data_folder, secret_key
from partyhost.installation import configuration
from partyhost.web.body_limit import FORM_LIMIT

PACKAGE_DIR = Path(__file__).resolve().parent
DATA_DIR = data_folder()
ENVIRONMENT = Environment(DATA_DIR / ".env")
SECRET_KEY = ENVIRONMENT.get("PARTYHOST_SECRET_KEY") or secret_key(DATA_DIR / "secret_key")
DEBUG = False

_public = configuration.public_address(ENVIRONMENT.get("PARTYHOST_URL"))
PUBLIC_URL = _public.geturl() if _public else ""
LAN_URL = ""  # `serve --lan` sets it.
ALLOWED_HOSTS = [
    "localhost",
    "127.0.0.1",
    "[::1]",
    *([split_domain_port(_public.netloc)[0]] if _public else []),
]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if _public else []

# partyhost speaks plain HTTP, so an https address means that a proxy stands in front.
_https = PUBLIC_URL.startswith("https:")
PROXIES = configuration.proxy_count(ENVIRONMENT.get("PARTYHOST_PROXIES", "1" if _https else "0"))
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if _https or PROXIES else None
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _https
SECURE_SSL_HOST = _public.netloc if _public else None
# Monitors ask from behind the proxy, and a redirected webhook would lose its body.
OPEN_TO_HTTP = [r"^healthz$", r"^hooks/"]
# The pages needed to correct a wrong https address. They stay open to plain HTTP from this computer, and
# `web.plain_http` redirects everyone else.
OPEN_TO_HTTP_HERE = [r"^accounts/", r"^setup/", r"^static/", r"^faults/"]
SECURE_REDIRECT_EXEMPT = OPEN_TO_HTTP + OPEN_TO_HTTP_HERE
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _https else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _https
# No Referer holds a path. "no-referrer" would also blank the Origin header, which the CSRF check needs.
SECURE_REFERRER_POLICY = "strict-origin"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

DATA_UPLOAD_MAX_MEMORY_SIZE = FORM_LIMIT
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000  # The preview of a list of 1,000 guests is one form.

INSTALLED_APPS = [
    "partyhost",
    "partyhost.web",
    "partyhost.conversation",
    "partyhost.parties",
    "games",
    "notifications",
    "axes",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "partyhost.web.webhook_shortcut.straight_to_the_view",
    "partyhost.web.page_language.follow_the_browser",
    "csp.middleware.CSPMiddleware",
    "partyhost.web.plain_http.leave_a_way_back",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
    "partyhost.web.page_language.proofread_pages",
]

CSRF_FAILURE_VIEW = "partyhost.web.guest.access.csrf_failure"

ROOT_URLCONF = "partyhost.urls"

# A wheel carries the templates inside the package; a checkout has them beside it.
_packaged_templates = PACKAGE_DIR / "templates"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_packaged_templates if _packaged_templates.is_dir() else PACKAGE_DIR.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

DATABASES = {"default": configuration.database(ENVIRONMENT.get("DATABASE_URL"), DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
BROKER = configuration.broker(ENVIRONMENT.get("CELERY_BROKER_URL"), ENVIRONMENT.get("PARTYHOST_REDIS_PREFIX"))
BROKER_IS_EMBEDDED = BROKER["broker_url"].startswith("memory:")

# It remembers which forms were submitted, so all processes share it, and a flood must not push those out.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "partyhost_cache",
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    }
}

AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
AXES_LOCKOUT_PARAMETERS = ["username", "ip_address"]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_CLIENT_IP_CALLABLE = "partyhost.web.visitors.client_address"
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_TEMPLATE = "web/accounts/locked.html"
PASSWORD_RESET_TIMEOUT = 3600

_formatter = "partyhost.installation.logs.PrivateFormatter"
if ENVIRONMENT.get("PARTYHOST_LOG_PRIVATE_DATA") == "yes":
    _formatter = "logging.Formatter"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {"class": _formatter, "format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # This takes away Django's own handlers, which would print and mail errors unformatted.
    "loggers": {"django": {"level": "WARNING"}, "axes": {"level": "ERROR"}},
}

LANGUAGE_CODE = "en"
LANGUAGES = languages.choices()
TIME_ZONE = "UTC"
USE_TZ = True

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
MEDIA_ROOT = DATA_DIR / "photos"

LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "home"

NOTIFICATIONS_LISTENER = "partyhost.conversation.listener"
