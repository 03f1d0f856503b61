"""Makes an uploaded photo small, upright and free of anything that tells where it was taken."""

import threading
from io import BytesIO
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from partyhost.parties.problems import Problem

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_BYTES = 25 * 1024 * 1024
MAX_PIXELS = 65_000_000
LONGEST_SIDE = 1280

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "HEIF")
# A large photo takes hundreds of megabytes to decode, so a roomful of uploads must take turns.
_decoding = threading.Lock()


def clean_photo(data: bytes) -> bytes:
    """A new JPEG with the picture's pixels and nothing else of the file."""
    if len(data) > MAX_BYTES:
        raise Problem(_("The photo is over %(most)d MB. Send a smaller one.") % {"most": MAX_BYTES // 2**20})
    # Imported here, as most runs of the server never see a photo.
    import pillow_heif
    from PIL import Image, UnidentifiedImageError

    pillow_heif.register_heif_opener()
    too_large = _("The photo is over %(most)d megapixels. Send a smaller one.") % {
        "most": MAX_PIXELS // 10**6
    }
    try:
        with _decoding, Image.open(BytesIO(data), formats=_FORMATS) as photo:
            if photo.width * photo.height > MAX_PIXELS:
                raise Problem(too_large)
            return _as_jpeg(photo)
    except Problem:
        raise
    except Image.DecompressionBombError:
        raise Problem(too_large) from None
    except UnidentifiedImageError:
        message = _("That file is not a picture we can read. Send a JPEG, PNG, WebP, GIF or HEIC.")
        raise Problem(message) from None
    except Exception as error:  # The decoders raise nearly anything for a broken file.
        raise Problem(_("The photo is damaged or incomplete. Send it again.")) from error


def _as_jpeg(photo: "Image") -> bytes:
    from PIL import Image, ImageOps

    if photo.mode.startswith("I"):
        # Converting 16-bit grey directly would clip it to white.
        photo = photo.point(lambda level: level / 256).convert("L")
    if photo.mode in ("P", "1") or "transparency" in photo.info:
        photo = photo.convert("RGBA")
    photo.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    ImageOps.exif_transpose(photo, in_place=True)
    photo = _in_srgb(photo).convert("RGBA")
    fresh = Image.new("RGB", photo.size, "white")
    fresh.paste(photo, mask=photo)
    jpeg = BytesIO()
    fresh.save(jpeg, "JPEG", quality=85, optimize=True)
    return jpeg.getvalue()


def _in_srgb(photo: "Image") -> "Image":
    """Phones shoot in a wider colour space, which looks dull once its profile is dropped."""
    from PIL import ImageCms

    profile = photo.info.get("icc_profile")
    if not profile or photo.mode not in ("RGB", "RGBA"):
        return photo
    try:
        return ImageCms.profileToProfile(photo, BytesIO(profile), ImageCms.createProfile("sRGB")) or photo
    except ImageCms.PyCMSError:
        return photo
