"""Routes each request. Django runs as WSGI on a few threads, which measured faster than its ASGI mode."""

import os
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application
from django.utils.module_loading import import_string

from partyhost.installation.configuration import WEB_THREADS
from partyhost.web.body_limit import Application, BodyLimit, Receive, Scope, Send

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "partyhost.settings")
_django = BodyLimit(cast(Application, WSGIMiddleware(cast(Any, get_wsgi_application()), workers=WEB_THREADS)))

# By name, since they use models, which cannot be imported until Django is set up.
_OTHERS: dict[str, Application] = {
    "/live/": import_string("partyhost.web.live.stream"),
    **{
        start: BodyLimit(import_string(name))
        for transport in import_string("notifications.channels.registry.TRANSPORTS").values()
        for start, name in transport.applications.items()
    },
}


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    handler = next((other for start, other in _OTHERS.items() if scope["path"].startswith(start)), _django)
    await handler(scope, receive, send)
