from io import BytesIO

import pillow_heif
import pytest
from PIL import ExifTags, Image, ImageChops, ImageCms, ImageOps, ImageStat

from partyhost.parties.parsing import photos
from partyhost.parties.parsing.photos import MAX_BYTES
from partyhost.parties.problems import Problem

pillow_heif.register_heif_opener()


def saved(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def clean_photo(data):
    return photos.clean_photo(BytesIO(data))


def cleaned(data):
    return Image.open(BytesIO(clean_photo(data)))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "HEIF"])
def test_each_format_becomes_a_small_jpeg(kind):
    photo = cleaned(saved(Image.new("RGB", (1600, 100), "red"), kind))
    assert (photo.format, photo.size) == ("JPEG", (1280, 80))
    assert photo.getpixel((5, 5)) == pytest.approx((255, 0, 0), abs=6)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_a_photo_is_turned_upright_and_loses_its_metadata(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = b"secret"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    extras = {"exif": exif.tobytes(), "xmp": b"<x>secret</x>", "comment": b"secret", "icc_profile": profile}
    data = saved(Image.new("RGB", (128, 64)), kind, **extras)
    assert b"secret" in data

    assert b"secret" not in clean_photo(data)
    assert cleaned(data).size == (64, 128)
    assert not cleaned(data).getexif()


@pytest.mark.parametrize(("mode", "options"), [("RGBA", {}), ("LA", {}), ("P", {"transparency": 0})])
def test_transparency_becomes_white(mode, options):
    assert cleaned(saved(Image.new(mode, (8, 8)), "PNG", **options)).getpixel((0, 0)) == (255, 255, 255)


def test_sixteen_bit_grey_keeps_its_shade():
    assert cleaned(saved(Image.new("I;16", (8, 8), 0x8000), "PNG")).getpixel((0, 0)) == (128, 128, 128)


def test_a_fifty_megapixel_photo_passes():
    assert cleaned(saved(Image.new("L", (8160, 6120)), "JPEG")).size == (1280, 960)


@pytest.mark.parametrize("side", [9000, 20000])
def test_too_many_pixels_are_refused_before_decoding(side):
    data = saved(Image.new("L", (8, 8)), "JPEG")
    claiming = data.replace(b"\x08\x00\x08\x00\x08\x01", b"\x08" + side.to_bytes(2) * 2 + b"\x01")
    with pytest.raises(Problem, match="over 65 megapixels"):
        clean_photo(claiming)


@pytest.mark.parametrize(
    ("mode", "subsampling", "most"), [("RGB", "4:2:0", 53), ("RGB", "4:4:4", 26), ("CMYK", "4:4:4", 20)]
)
def test_a_progressive_jpeg_has_a_limit_that_goes_by_its_colours(mode, subsampling, most):
    data = saved(Image.new(mode, (8, 8)), "JPEG", progressive=True, subsampling=subsampling)
    claiming = data.replace(b"\x08\x00\x08\x00\x08", b"\x08" + (8000).to_bytes(2) * 2, 1)
    with pytest.raises(Problem, match=f"over {most} megapixels"):
        clean_photo(claiming)


def test_a_jpeg_with_a_scan_for_each_colour_has_the_limit_of_a_progressive_one():
    data = saved(Image.new("RGB", (8, 8)), "JPEG", subsampling="4:4:4")
    start = data.index(b"\xff\xda")
    data = data[:start] + b"\xff\xda\x00\x08\x01\x01\x00\x00\x3f\x00" + data[start + 14 :]
    with pytest.raises(Problem, match="over 26 megapixels"):
        clean_photo(data.replace(b"\x08\x00\x08\x00\x08", b"\x08" + (8000).to_bytes(2) * 2, 1))


@pytest.mark.parametrize(
    ("kind", "size", "most"),
    [("PNG", (6000, 6001), 36), ("PNG", (1, 360_001), 36), ("WEBP", (3000, 3001), 9)],
)
def test_a_format_that_takes_more_memory_has_a_lower_limit(kind, size, most):
    with pytest.raises(Problem, match=f"over {most} megapixels"):
        clean_photo(saved(Image.new("1", size), kind, method=0))


def shaded(size):
    """A picture in which every place has a colour of its own."""
    down = Image.linear_gradient("L")
    return Image.merge("RGB", [down, down.rotate(90), Image.radial_gradient("L")]).resize(size)


def unlikeness(one, other):
    assert one.size == other.size
    return max(ImageStat.Stat(ImageChops.difference(one, other)).rms)


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_photo_that_is_shrunk_in_pieces_has_no_seam_or_border(kind):
    picture = shaded((5203, 601))
    photo = cleaned(saved(picture, kind))
    assert unlikeness(photo, picture.resize(photo.size)) < 2


@pytest.mark.parametrize("orientation", range(1, 9))
def test_the_tiles_of_a_heic_are_put_in_place_whichever_way_it_is_turned(orientation):
    picture = shaded((150, 84))
    picture.getexif()[ExifTags.Base.Orientation] = orientation
    data = saved(picture, "HEIF", tile_size=64, exif=picture.getexif().tobytes(), quality=90)
    assert unlikeness(cleaned(data), ImageOps.exif_transpose(picture)) < 5


def test_half_a_tiled_heic_is_refused():
    data = saved(Image.effect_noise((128, 128), 50).convert("RGB"), "HEIF", tile_size=64)
    with pytest.raises(Problem, match="damaged"):
        clean_photo(data[: len(data) // 2])


def test_too_many_bytes_are_refused():
    with pytest.raises(Problem, match="over 25 MB"):
        clean_photo(bytes(MAX_BYTES + 1))


@pytest.mark.parametrize("data", [b"", b"%PDF-1.7", b"<svg/>"])
def test_another_kind_of_file_is_refused(data):
    with pytest.raises(Problem, match="not a picture"):
        clean_photo(data)


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_half_a_photo_is_refused(kind):
    data = saved(Image.effect_noise((200, 200), 50), kind)
    with pytest.raises(Problem, match="damaged"):
        clean_photo(data[: len(data) // 2])
