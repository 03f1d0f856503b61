"""Decodes a HEIC photo a tile at a time. Phones store theirs as a grid of small tiles.

pillow-heif decodes only whole photos, which takes 350 MB for 50 megapixels. So this calls the libheif that
it has loaded, through the C interface in libheif's `heif_tiling.h`.
"""

import ctypes
from collections.abc import Iterator
from contextlib import ExitStack
from ctypes import byref, c_char_p, c_int, c_size_t, c_uint8, c_uint32, c_void_p
from importlib import import_module
from itertools import product

from PIL import Image

_COLORSPACE_RGB, _CHROMA_INTERLEAVED_RGB, _CHANNEL_INTERLEAVED = 1, 10, 10

# A library's handle also finds the functions of those that it is linked to, except on Windows.
_libheif = ctypes.CDLL(import_module("_pillow_heif").__file__)
AVAILABLE = hasattr(_libheif, "heif_image_handle_decode_image_tile")


class _Error(ctypes.Structure):
    _fields_ = (("code", c_int), ("subcode", c_int), ("message", c_char_p))


class _Tiling(ctypes.Structure):
    _fields_ = (
        ("version", c_int),
        *((name, c_uint32) for name in ("columns", "rows", "tile_width", "tile_height", "width", "height")),
        ("top_offset", c_uint32),
        ("left_offset", c_uint32),
        ("extra_dimensions", c_uint8),
        ("extra_sizes", c_uint32 * 8),
    )


def tiles(data: bytes) -> Iterator[tuple[int, int, Image.Image]]:
    """Each tile, upright and in RGB, after the x and y of its corner in the upright photo."""
    with ExitStack() as cleanup:
        _libheif.heif_context_alloc.restype = c_void_p
        context, photo, tiling = c_void_p(_libheif.heif_context_alloc()), c_void_p(), _Tiling()
        cleanup.callback(_libheif.heif_context_free, context)
        _call("heif_context_read_from_memory_without_copy", context, data, c_size_t(len(data)), None)
        _call("heif_context_get_primary_image_handle", context, byref(photo))
        cleanup.callback(_libheif.heif_image_handle_release, photo)
        _call("heif_image_handle_get_image_tiling", photo, True, byref(tiling))
        # Tiles stick out at the right and bottom, or at the left or top once a photo is turned. The offsets
        # say which, but libheif 1.23 gives the length of the part inside, so theirs is not used.
        left = tiling.width - tiling.columns * tiling.tile_width if tiling.left_offset else 0
        top = tiling.height - tiling.rows * tiling.tile_height if tiling.top_offset else 0
        for row, column in product(range(tiling.rows), range(tiling.columns)):
            x, y = left + column * tiling.tile_width, top + row * tiling.tile_height
            yield x, y, _decode(photo, column, row)


def _decode(photo: c_void_p, column: int, row: int) -> Image.Image:
    tile, stride = c_void_p(), c_int()
    as_rgb = (_COLORSPACE_RGB, _CHROMA_INTERLEAVED_RGB)
    _call("heif_image_handle_decode_image_tile", photo, byref(tile), *as_rgb, None, column, row)
    try:
        width = _libheif.heif_image_get_width(tile, _CHANNEL_INTERLEAVED)
        height = _libheif.heif_image_get_height(tile, _CHANNEL_INTERLEAVED)
        _libheif.heif_image_get_plane_readonly.restype = c_void_p
        pixels = _libheif.heif_image_get_plane_readonly(tile, _CHANNEL_INTERLEAVED, byref(stride))
        if not pixels:
            raise ValueError("The tile has no pixels.")
        content = ctypes.string_at(pixels, stride.value * height)
        return Image.frombytes("RGB", (width, height), content, "raw", "RGB", stride.value)
    finally:
        _libheif.heif_image_release(tile)


def _call(name: str, *arguments: object) -> None:
    function = getattr(_libheif, name)
    function.restype = _Error
    if (error := function(*arguments)).code:
        raise ValueError(f"{name}: {error.message!r}")
