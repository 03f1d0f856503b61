"""Sign-up is closed: every host comes in by a link that works once."""

from datetime import timedelta

from django.contrib.auth.models import Permission, User
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from partyhost.parties import planning
from partyhost.parties.models import Party
from partyhost.parties.problems import Stale
from partyhost.web.models import HostLink

LIFETIME = timedelta(days=7)


def first_host_path() -> str | None:
    """The link that creates the first host, the same in every process. None once there is a host."""
    if User.objects.exists():
        return None
    return HostLink.objects.get_or_create(role=HostLink.Role.OPERATOR)[0].path


def make(by: User, party: Party | None = None) -> HostLink:
    """A link for a co-host of `party`, or for a host of their own parties."""
    HostLink.objects.filter(expires_at__lte=timezone.now()).delete()
    role = HostLink.Role.COHOST if party else HostLink.Role.HOST
    return HostLink.objects.create(role=role, party=party, made_by=by, expires_at=timezone.now() + LIFETIME)


def usable() -> QuerySet[HostLink]:
    if not User.objects.exists():
        return HostLink.objects.filter(role=HostLink.Role.OPERATOR)
    return HostLink.objects.filter(expires_at__gt=timezone.now(), made_by__is_active=True)


def spend(link: HostLink, host: User) -> None:
    """Gives `host`, saved or new, what the link offers. The caller holds a transaction."""
    deleted, _kinds = HostLink.objects.filter(pk=link.pk).delete()
    if not deleted:
        raise Stale(_("This link has just been used. If that was you, sign in."))
    if link.role == HostLink.Role.OPERATOR:
        host.is_staff = host.is_superuser = True
    host.save()
    if link.party:
        link.party.cohosts.add(host)
    elif link.role == HostLink.Role.HOST:
        host.user_permissions.add(Permission.objects.get_by_natural_key("add_party", "parties", "party"))
    else:
        planning.adopt_parties(host)
