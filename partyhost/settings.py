"""Django's settings. None has to be set; docs/settings.md lists those that can be."""

import secrets
from pathlib import Path
from typing import Any

import environ

from partyhost.environment import Environment, data_folder

PACKAGE_DIR = Path(__file__).resolve().parent
DATA_DIR = data_folder()
DATA_DIR.mkdir(parents=True, exist_ok=True, mode=0o700)
ENVIRONMENT = Environment(DATA_DIR / ".env")

_key_file = DATA_DIR / "secret_key"
if not _key_file.exists():
    _key_file.write_text(secrets.token_urlsafe(50))
SECRET_KEY = _key_file.read_text()

DEBUG = False
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]

INSTALLED_APPS = [
    "partyhost",
    "partyhost.web",
    "partyhost.conversation",
    "partyhost.parties",
    "games",
    "notifications",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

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

_database: dict[str, Any]
if _database_url := ENVIRONMENT.get("DATABASE_URL"):
    _database = environ.Env.db_url_config(_database_url)
    _database["OPTIONS"] = {**_database.get("OPTIONS", {}), "pool": {"min_size": 1, "max_size": 20}}
else:
    _database = {
        "ENGINE": "partyhost.sqlite",
        "NAME": DATA_DIR / "partyhost.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }
DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LANGUAGE_CODE = "en-us"
TIME_ZONE = "UTC"
USE_TZ = True

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
MEDIA_ROOT = DATA_DIR / "photos"

LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "home"

NOTIFICATIONS_LISTENER = "partyhost.conversation.listener"
