"""The venue's pictures, as phones and print shops save them."""
import pytest
from PIL import Image, ImageOps

COLOURS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)]


def quarters(size):
    image = Image.new("RGB", (2, 2))
    image.putdata(COLOURS)
    return image.resize(size, Image.NEAREST)


def layout(image):
    """Whether the four colours lie wide, and which half each is in."""
    pixels = image.convert("RGB").load()
    middles = []
    for colour in COLOURS:
        places = [(x, y) for x in range(image.width) for y in range(image.height)
                  if max(abs(a - b) for a, b in zip(pixels[x, y], colour)) < 6]
        assert places, f"{colour} is missing"
        middles.append([sorted(axis)[len(axis) // 2] for axis in zip(*places)])
    xs, ys = zip(*middles)
    return (max(xs) - min(xs) > max(ys) - min(ys),
            [(4 * x > sum(xs), 4 * y > sum(ys)) for x, y in middles])


@pytest.mark.parametrize("size, mode, orientation", [
    *(((400, 300), "RGB", orientation) for orientation in range(1, 9)),
    ((4032, 3024), "RGB", 6), ((400, 300), "CMYK", 1)])
def test_a_photo_is_shown_as_a_computer_shows_it(cabinet, tmp_path, size, mode, orientation):
    exif = Image.Exif()
    exif[0x112] = orientation
    exif.endian = "<>"[orientation % 2]
    quarters(size).convert(mode).save(tmp_path / "logo.jpg", exif=exif, quality=95, subsampling=0)
    machine = cabinet(f"[venue]\npictures = {tmp_path}\n[schedule]\nopen = Mon 10:00-11:00\n")
    machine.do("clock 2027-03-05 18:00", "wait 60", f"shot {tmp_path}/sign.png")
    upright = ImageOps.exif_transpose(Image.open(tmp_path / "logo.jpg"))
    upright.thumbnail((40, 40))
    sign = Image.open(tmp_path / "sign.png")
    assert layout(sign.crop((0, 0, sign.width, sign.height // 2))) == layout(upright)
