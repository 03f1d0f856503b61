import os
import sys
import threading
import webbrowser

from django.utils.translation import gettext as _

from partyhost.management.commands import serve
from partyhost.web.demo import prepare_demo


class Command(serve.Command):
    help = "Does what `serve` does, and opens a sample party on practice phones."

    def welcome(self, url: str) -> list[str]:
        self.link = url + prepare_demo()
        return [*super().welcome(url), _("The sample party is at %s") % self.link]

    def announce(self, lines: list[str]) -> None:
        super().announce(lines)
        if _has_browser():
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[self.link], daemon=True).start()


def _has_browser() -> bool:
    """Without a screen, Python would start a text browser in this terminal."""
    chosen_or_screen = any(map(os.environ.get, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")))
    return chosen_or_screen or sys.platform in ("darwin", "win32")
