"""How many pixels a photo may have. Each limit keeps its kind of file to about 160 MB while it is decoded."""

from typing import IO

from PIL.Image import Image
from PIL.JpegImagePlugin import JpegImageFile

# In megapixels. The first is for a plain JPEG, which is never held whole at its full size.
MOST = 65
_PNG_OR_GIF = 36  # 4 bytes a pixel
_WEBP = 9  # 16 bytes a pixel, since Pillow holds four copies
_PLAIN_HEIC = 25  # 5 bytes a pixel, and two copies of the file
_DEEP_HEIC = 13  # with 10 or 12 bits
_RICH_HEIC = 6  # up to 21 bytes a pixel, with transparency or more colour samples
# A JPEG in several scans is held whole, at 2 bytes a sample.
_JPEG_MEGASAMPLES = 80
# Every row costs memory, however short it is.
_SHORTEST_SIDE_COUNTED = 100

_START_OF_SCAN = b"\xff\xda"
_LONGEST_SCAN_HEADER = 16


class TooManyPixels(Exception):
    def __init__(self, most_megapixels: int) -> None:
        self.most_megapixels = most_megapixels


def check(photo: Image, file: IO[bytes]) -> None:
    """Call it straight after opening the photo. Raises `TooManyPixels`."""
    width, height = (max(side, _SHORTEST_SIDE_COUNTED) for side in photo.size)
    if width * height > (most := _most_megapixels(photo, file)) * 10**6:
        raise TooManyPixels(most)


def _most_megapixels(photo: Image, file: IO[bytes]) -> int:
    if isinstance(photo, JpegImageFile):
        if not _has_several_scans(photo, file):
            return MOST
        samples = [across * down for _id, across, down, _table in photo.layer]
        return min(MOST, _JPEG_MEGASAMPLES * max(samples) // sum(samples))
    if photo.format == "HEIF":
        if (photo.mode, photo.info.get("chroma")) != ("RGB", 420):
            return _RICH_HEIC
        return _PLAIN_HEIC if photo.info["bit_depth"] == 8 else _DEEP_HEIC
    return _WEBP if photo.format == "WEBP" else _PNG_OR_GIF


def _has_several_scans(photo: JpegImageFile, file: IO[bytes]) -> bool:
    """It is progressive, or stores its colours one after another. Pillow tells us only of the former."""
    # Pillow has read up to the end of the first scan's header, whose third byte counts the scan's colours.
    file.seek(file.tell() - _LONGEST_SCAN_HEADER)
    header = file.read(_LONGEST_SCAN_HEADER).rpartition(_START_OF_SCAN)[2]
    return "progressive" in photo.info or header[2] < photo.layers
