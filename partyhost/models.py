from django.db import models


class CacheEntry(models.Model):
    """The table of Django's database cache, as a model so that `migrate` makes it."""

    cache_key = models.CharField(max_length=255, primary_key=True)
    value = models.TextField()
    expires = models.DateTimeField(db_index=True)

    class Meta:
        db_table = "partyhost_cache"
        default_permissions = ()

    def __str__(self) -> str:
        return f"Cache entry until {self.expires}"


class RateCount(models.Model):
    """How often something that is rate-limited has happened in its current window."""

    key = models.CharField(max_length=64, primary_key=True)
    uses = models.PositiveIntegerField(default=0)
    expires = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.uses} uses until {self.expires}"
