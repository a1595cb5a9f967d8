"""Pictures as a camera makes them."""

from io import BytesIO
from random import Random

from PIL import Image

ORIENTATION, GPS = 0x0112, 0x8825
WHERE = "Lantern Street"


def photograph(width, height, *, is_turned=False, seed=0):
    """Grainy enough to weigh what a real one does, and with the place where it was taken."""
    grain = Image.frombytes(
        "RGB", (width // 6, height // 6), Random(seed).randbytes(3 * (width // 6) * (height // 6))
    )
    exif, file = Image.Exif(), BytesIO()
    exif[ORIENTATION], exif[GPS] = (6 if is_turned else 1), {18: WHERE}
    grain.resize((width, height), Image.Resampling.BICUBIC).save(file, "JPEG", quality=85, exif=exif)
    return file.getvalue()
