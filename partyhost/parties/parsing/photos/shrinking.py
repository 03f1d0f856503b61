"""Decodes a photo and writes it out small, without ever making a second full-size copy of it."""

import struct
from collections.abc import Iterable, Iterator
from io import SEEK_END, BytesIO
from itertools import product
from math import ceil
from typing import IO

import pillow_heif
from PIL import Image, ImageCms, ImageOps

from partyhost.parties.parsing.photos import limits

LONGEST_SIDE = 1280

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "HEIF")
# Powers of two, so that halved pieces fit together exactly.
_PIECE_SIDE, _BAND_HEIGHT = 512, 64

Piece = tuple[int, int, Image.Image]
"""A part of a photo, after the x and y of its top left corner."""

pillow_heif.register_heif_opener()


def small_jpeg(file: IO[bytes]) -> bytes:
    """Raises `TooManyPixels`, `UnidentifiedImageError`, or anything at all for a damaged file."""
    file.seek(0)
    try:
        with Image.open(file, formats=_FORMATS) as photo:
            limits.check(photo, file)
            small = _reduced(photo, file)
            small.info = {"exif": photo.getexif().tobytes(), "icc_profile": photo.info.get("icc_profile")}
    except Image.DecompressionBombError:
        raise limits.TooManyPixels(limits.MOST) from None
    small.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    ImageOps.exif_transpose(small, in_place=True)
    small = _in_srgb(small).convert("RGBA")
    fresh = Image.new("RGB", small.size, "white")
    fresh.paste(small, mask=small)
    jpeg = BytesIO()
    fresh.save(jpeg, "JPEG", quality=85, optimize=True)
    return jpeg.getvalue()


def _reduced(photo: Image.Image, file: IO[bytes]) -> Image.Image:
    """In RGBA, and halved for as long as that leaves it no smaller than it is to end up."""
    if photo.format == "HEIF":
        _check_heic_is_whole(file)
        heif = pillow_heif.open_heif(file, remove_stride=False)
        return _assembled(photo.size, _bands(heif[heif.primary_index]))
    # JPEG's decoder can do the halving itself.
    factor = _reduction(photo.size)
    photo.draft(None, (max(photo.width // factor, 1), max(photo.height // factor, 1)))
    photo.load()
    return _assembled(photo.size, _pieces(photo))


def _check_heic_is_whole(file: IO[bytes]) -> None:
    """The decoder leaves missing tiles blank, and says nothing. The pixels are in a box named "mdat"."""
    start, end = 0, file.seek(0, SEEK_END)
    while start + 16 <= end:
        file.seek(start)
        size, name, long_size = struct.unpack(">I4sQ", file.read(16))
        start += max(long_size if size == 1 else size or end - start, 8)
        if name == b"mdat" and start > end:
            raise EOFError
    file.seek(0)


def _reduction(size: tuple[int, int]) -> int:
    factor = 1
    while max(size) >= 2 * factor * LONGEST_SIDE:
        factor *= 2
    return factor


def _pieces(photo: Image.Image) -> Iterator[Piece]:
    for x, y in product(range(0, photo.width, _PIECE_SIDE), range(0, photo.height, _PIECE_SIDE)):
        yield x, y, photo.crop((x, y, x + _PIECE_SIDE, y + _PIECE_SIDE))


def _bands(heif: pillow_heif.HeifImage) -> Iterator[Piece]:
    """Straight from the decoder's memory, all of which Pillow's plugin would copy."""
    pixels, (width, height) = memoryview(heif.data), heif.size
    for y in range(0, height, _BAND_HEIGHT):
        size, band = (width, min(_BAND_HEIGHT, height - y)), pixels[y * heif.stride :]
        yield 0, y, Image.frombytes(heif.mode, size, band, "raw", heif.mode, heif.stride)


def _assembled(size: tuple[int, int], pieces: Iterable[Piece]) -> Image.Image:
    """Pieces may stick out at the right and bottom."""
    (width, height), factor = size, _reduction(size)
    whole = Image.new("RGBA", (ceil(width / factor), ceil(height / factor)))
    for x, y, piece in pieces:
        inside = piece.crop((0, 0, min(piece.width, width - x), min(piece.height, height - y)))
        whole.paste(_as_rgba(inside).reduce(factor), (ceil(x / factor), ceil(y / factor)))
    return whole


def _as_rgba(piece: Image.Image) -> Image.Image:
    if piece.mode.startswith("I"):
        # Converting 16-bit grey directly would clip it to white.
        piece = piece.point(lambda level: level / 256).convert("L")
    return piece.convert("RGBA")


def _in_srgb(photo: Image.Image) -> Image.Image:
    """Phones shoot in a wider colour space, which looks dull once its profile is dropped."""
    if not (profile := photo.info.get("icc_profile")):
        return photo
    try:
        return ImageCms.profileToProfile(photo, BytesIO(profile), ImageCms.createProfile("sRGB")) or photo
    except ImageCms.PyCMSError:  # It is damaged, or is for grey or CMYK.
        return photo
