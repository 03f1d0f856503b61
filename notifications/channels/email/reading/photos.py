"""Telling the photos that a guest sent from logos, icons and the pictures in our own quoted mail."""

import mimetypes
from email.message import EmailMessage, MIMEPart
from io import BytesIO

from notifications.channels.email.reading import markup, parts

MOST = 10
# In pixels. No camera takes fewer than the first, and no logo in a signature has as many as the second.
_SMALLEST_PHOTO, _SURELY_A_PHOTO = 60_000, 1_500_000
_WIDEST_LOGO = 200
_BANNER_SHAPE = 2.5


def sent(message: EmailMessage) -> list[bytes]:
    images = [part for part in parts.leaves(message) if _is_image(part)]
    shown = markup.pictures(parts.body(message, "html")) if images else {}
    found = []
    for part in images:
        content, content_id = part.get_payload(decode=True), parts.header(part, "Content-ID").strip("<>")
        if not (content and isinstance(content, bytes)):
            continue
        where = shown.get(content_id) if content_id else None
        is_in_text = where or (content_id and part.get_content_disposition() != "attachment")
        if not is_in_text or _is_photo(content, where or markup.Shown("typed", None)):
            found.append(content)
    return found[:MOST]


def _is_image(part: MIMEPart) -> bool:
    kind = part.get_content_type()
    if kind == "application/octet-stream":
        kind = mimetypes.guess_type(part.get_filename(""))[0] or kind
    return kind.startswith("image/") and kind != "image/svg+xml"


def _is_photo(content: bytes, shown: markup.Shown) -> bool:
    if shown.place == "quote":
        return False
    width, height = _size(content)
    if not width or width * height >= _SURELY_A_PHOTO:
        return bool(width) or shown.place == "typed"
    is_small = width * height < _SMALLEST_PHOTO or (shown.width or width) <= _WIDEST_LOGO
    return shown.place == "typed" and not is_small and width < height * _BANNER_SHAPE


def _size(content: bytes) -> tuple[int, int]:
    """Zeros if it cannot be read."""
    from PIL import Image  # Slow to import, and few mails have a picture.

    try:
        return Image.open(BytesIO(content), formats=("JPEG", "PNG", "GIF", "WEBP", "BMP")).size
    except Exception:  # the decoders raise nearly anything for a broken file
        return 0, 0
