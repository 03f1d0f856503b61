"""The embedded server's peak memory while it takes the largest photos, beside the first release's."""

import re
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from typing import Any

import pillow_heif
import requests
from PIL import Image

from benchmarks.harness import processes
from benchmarks.harness.installation import Installation
from benchmarks.harness.parties import make_parties
from benchmarks.harness.phones import Phones
from benchmarks.harness.report import Findings, Options, Row, progress
from partyhost.installation.configuration import WEB_THREADS

MOST_MEGABYTES = 350
# Just under the limit on a request, which also holds the rest of the form.
FILE_BYTES = 26_000_000
QUICK_HEIC = {"enc_params": {"preset": "ultrafast"}}


@dataclass(frozen=True)
class Kind:
    name: str
    megapixels: int
    format: str
    mode: str = "RGB"
    options: dict[str, Any] = field(default_factory=dict)

    def file(self, scale: float) -> bytes:
        """Padded, since some decoders hold the whole file."""
        width = int((self.megapixels * 1e6 * 4 / 3) ** 0.5 * scale) // 8 * 8
        size, file = (width, width * 3 // 4), BytesIO()
        if self.mode in ("RGB;16", "RGBA;16"):
            pixels = bytes(size[0] * size[1] * self.mode.index(";") * 2)
            pillow_heif.from_bytes(self.mode, size, pixels).save(file, **self.options)
        else:
            shade = Image.radial_gradient("L").resize(size)
            picture = Image.merge("RGBA", [shade] * 4) if self.mode == "RGBA" else shade.convert(self.mode)
            picture.save(file, self.format, **self.options)
        return file.getvalue().ljust(int(FILE_BYTES * scale), b"\0")


WEBP = Kind("WebP", 9, "WEBP", "RGBA", {"lossless": True, "method": 0})
# Each at the limit that docs/guest-lists.md states for it.
LARGEST = [
    Kind("JPEG", 65, "JPEG"),
    Kind("CMYK JPEG", 65, "JPEG", "CMYK"),
    Kind("Progressive JPEG", 53, "JPEG", options={"progressive": True}),
    Kind("Progressive CMYK JPEG", 20, "JPEG", "CMYK", {"progressive": True}),
    Kind("PNG with transparency", 36, "PNG", "RGBA", {"compress_level": 1}),
    Kind("16-bit PNG", 36, "PNG", "I;16", {"compress_level": 1}),
    Kind("GIF with transparency", 36, "GIF", "P", {"transparency": 0, "disposal": 2}),
    Kind("HEIC in tiles", 25, "HEIF", options={"tile_size": 512, **QUICK_HEIC}),
    Kind("HEIC in one piece", 25, "HEIF", options=QUICK_HEIC),
    Kind("10-bit HEIC", 13, "HEIF", "RGB;16", {"tile_size": 512, **QUICK_HEIC}),
    Kind("10-bit HEIC with transparency", 6, "HEIF", "RGBA;16", {"chroma": 444, **QUICK_HEIC}),
    WEBP,
]
FIRST_RELEASES_LARGEST = Kind("WebP", 65, "WEBP", "RGBA", {"method": 0})


async def measure(options: Options) -> Findings:
    if sys.platform != "linux":
        return Findings([Row("The largest photos", "Skipped")], "It reads /proc, so it needs Linux.")
    pillow_heif.register_heif_opener()
    scale, target = 0.03 if options.quick else 1, f"Under {MOST_MEGABYTES} MB"
    rows, peaks = [], []
    with Installation() as today, Installation(True) as first:
        pages, first_pages = await _pages_of_a_used_server(today), await _pages_of_a_used_server(first)
        for kind, count in [*((kind, 1) for kind in LARGEST), (WEBP, WEB_THREADS)]:
            what = f"{kind.name}, {kind.megapixels} megapixels" + (f", {count} at once" if count > 1 else "")
            progress(what)
            file = kind.file(scale)
            peak, baseline = _peak(today, pages, file, count), _peak(first, first_pages, file, count)
            peaks.append(peak)
            figures = f"{peak:,.0f} MB", f"First release: {baseline:,.0f} MB"
            rows.append(Row(what, *figures, target, peak < MOST_MEGABYTES))
        worst = _peak(first, first_pages, FIRST_RELEASES_LARGEST.file(scale), 1)
    figures = f"{max(peaks):,.0f} MB", f"First release: {worst:,.0f} MB, for a WebP of 65 megapixels"
    rows.insert(0, Row("The largest accepted photo", *figures, target, max(peaks) < MOST_MEGABYTES))
    method = (
        "The peak resident memory of `serve` during an upload on a guest's page. Each server has played a "
        "game of 12, and takes the files in turn without a restart. Every file is padded to 25 MB."
    )
    return Findings(rows, method)


async def _pages_of_a_used_server(installation: Installation) -> Iterator[str]:
    """The pages of guests who have yet to enter a gift."""
    played, planned = make_parties([12, len(LARGEST) + WEB_THREADS + 1])
    for guest in planned["guests"]:
        del guest["gift"]
    async with Phones(installation, [played]) as phones:
        installation.start()
        installation.load([played])
        async for _move in phones.game(0):
            pass
    [links] = installation.site.load([planned], start=False)
    return iter([guest["url"] for guest in links["guests"]])


def _peak(installation: Installation, pages: Iterator[str], file: bytes, count: int) -> float:
    pid = installation.site.pid
    Path(f"/proc/{pid}/clear_refs").write_text("5")  # Linux then measures the peak afresh.
    with ThreadPoolExecutor(count) as guests:
        list(guests.map(_upload, [next(pages) for _ in range(count)], [file] * count))
    return processes.peak_megabytes(pid)


def _upload(page: str, file: bytes) -> None:
    with requests.Session() as browser:
        browser.trust_env = False
        [token, *_] = re.findall(r'name="csrfmiddlewaretoken" value="(\w+)"', browser.get(page).text)
        form = {"csrfmiddlewaretoken": token, "name": "Teapot"}
        browser.post(f"{page}gift/", form, files={"photo": file}, timeout=300).raise_for_status()
        if browser.get(f"{page}photo/").status_code != 200:
            raise RuntimeError("A photo was refused.")
