import hypothesis

pytest_plugins = [
    "tests.support.loopback",
    "tests.support.browser",
    "tests.support.server",
    "tests.support.seeds",
    "tests.support.services",
    "tests.support.skips",
    "tests.support.twilio",
    "tests.support.mail",
    "tests.support.room",
]

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("seeded")
