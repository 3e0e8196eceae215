"""Draws every page of the editor in a real window, and compares it with the picture that is kept. UPDATE=1 keeps new ones."""

import os
import subprocess

from PIL import Image, ImageChops
from rig import BUILT, ROOT

KEPT = ROOT / "tests/fixtures/pictures"
# Halving a picture evens out how drivers smooth edges. A missing word still changes more pixels than this.
MOST_CHANGED_PIXELS = 60
SMALLEST_CHANGE = 48
# They are caught in the middle of an animation, or of long work.
UNSTEADY = {"preview-playing.png", "reviews.png", "side-by-side.png"}


def changed_pixels(one, other):
    channels = ImageChops.difference(one.convert("RGB"), other.convert("RGB")).split()
    largest = ImageChops.lighter(ImageChops.lighter(*channels[:2]), channels[2])
    return sum(largest.histogram()[SMALLEST_CHANGE:])


def test_each_page_looks_as_it_did(tmp_path):
    taken = tmp_path / "taken"
    tour = [BUILT / "examples/pictures", ROOT / "docs/pictures/tour.txt", taken]
    environment = {**os.environ, "HOME": str(tmp_path), "LANGUAGE": "en"}
    subprocess.run(["xvfb-run", "-a", "-s", "-screen 0 1920x1080x24", *tour], env=environment, check=True)
    pictures = {it.name: Image.open(it).convert("RGB").reduce(2) for it in taken.iterdir() if it.name not in UNSTEADY}
    if os.environ.get("UPDATE"):
        KEPT.mkdir(exist_ok=True)
        for name, picture in pictures.items():
            picture.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(KEPT / name, optimize=True)
    assert set(pictures) == {it.name for it in KEPT.iterdir()}
    changes = {name: changed_pixels(picture, Image.open(KEPT / name)) for name, picture in pictures.items()}
    assert not {name: count for name, count in changes.items() if count > MOST_CHANGED_PIXELS}, f"see {taken}"
