"""The product's server, database and durability, with the bare views and no middleware."""

from partyhost.settings import *  # noqa: F403

MIDDLEWARE = []
ROOT_URLCONF = "benchmarks.harness.bare.views"
