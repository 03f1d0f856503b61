"""Makes an uploaded photo small, upright and free of anything that tells where it was taken."""

import threading
from io import SEEK_END
from typing import IO

from django.utils.translation import gettext as _

from partyhost.parties.problems import Problem

MAX_BYTES = 25 * 1024 * 1024

# A large photo takes over a hundred megabytes to decode, so a roomful of uploads must take turns.
_decoding = threading.Lock()


def clean_photo(file: IO[bytes]) -> bytes:
    """A new JPEG with the picture's pixels and nothing else of the file, which is read only in its turn."""
    if file.seek(0, SEEK_END) > MAX_BYTES:
        raise Problem(_("The photo is over %(most)d MB. Send a smaller one.") % {"most": MAX_BYTES // 2**20})
    # Imported here, as most runs of the server never see a photo.
    from PIL import UnidentifiedImageError

    from partyhost.parties.parsing.photos import limits, shrinking

    try:
        with _decoding:
            return shrinking.small_jpeg(file)
    except limits.TooManyPixels as error:
        message = _(
            "The photo is over %(most)d megapixels, our limit for its format. "
            "Send a smaller one, or a screenshot."
        )
        raise Problem(message % {"most": error.most_megapixels}) from None
    except UnidentifiedImageError:
        message = _("That file is not a picture we can read. Send a JPEG, PNG, WebP, GIF or HEIC.")
        raise Problem(message) from None
    except Exception as error:  # The decoders raise nearly anything for a broken file.
        raise Problem(_("The photo is damaged or incomplete. Send it again.")) from error
