"""The real settings, on a scratch data folder and with none of the developer's providers."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith(("TWILIO_", "EMAIL_", "IMAP_", "PARTYHOST_", "DEFAULT_FROM_EMAIL")):
        del os.environ[name]
os.environ["PARTYHOST_DATA_DIR"] = tempfile.mkdtemp(prefix="partyhost-tests-")
os.environ["PARTYHOST_REDIS_PREFIX"] = f"partyhost_test_{os.getpid()}:"
atexit.register(shutil.rmtree, os.environ["PARTYHOST_DATA_DIR"], ignore_errors=True)

from partyhost.settings import *  # noqa: E402, F403
from partyhost.settings import DATA_DIR, DATABASES  # noqa: E402

if DATABASES["default"]["ENGINE"] == "partyhost.sqlite":
    # A file, so that threads have real connections of their own.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
else:
    DATABASES["default"]["TEST"] = {"NAME": f"partyhost_test_{os.getpid()}"}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise WhiteNoise lists every static file for each new test client.
WHITENOISE_AUTOREFRESH = True
