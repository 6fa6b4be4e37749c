#!/usr/bin/python3
"""Writes the small test pictures. Each quarters.* shows 32x16 pixels, red and green above, blue and white below."""
import struct
import zlib

from PIL import Image

card = Image.new("RGB", (32, 16))
for index, colour in enumerate(["#ff0000", "#00ff00", "#0000ff", "#ffffff"]):
    x, y = 16 * (index % 2), 8 * (index // 2)
    card.paste(colour, (x, y, x + 16, y + 8))

for ending in ["png", "gif", "bmp"]:
    card.save(f"quarters.{ending}")
card.save("quarters.jpg", quality=95, subsampling=0)
card.save("quarters-progressive.jpg", quality=95, subsampling=0, progressive=True)
card.convert("CMYK").save("quarters-cmyk.jpg", quality=95)
card.convert("CMYK").save("quarters-cmyk.tif", compression="tiff_lzw")
card.save("quarters.tif")
card.quantize(4).save("quarters-palette.png")
card.save("quarters.webp", lossless=True)
for ending in ["gif", "webp"]:
    card.save(f"quarters-animated.{ending}", save_all=True, append_images=[card.rotate(180)], lossless=True)

# Pillow does not write run-length BMP. Rows go upwards.
palette = bytes([0, 0, 255, 0, 0, 255, 0, 0, 255, 0, 0, 0, 255, 255, 255, 0])
runs = bytes([16, 2, 16, 3, 0, 0] * 8 + [16, 0, 16, 1, 0, 0] * 8 + [0, 1])
header = struct.pack("<2sI4xIIiiHHII8xII", b"BM", 70 + len(runs), 70, 40, 32, 16, 1, 8, 1, len(runs), 4, 0)
with open("quarters-run-length.bmp", "wb") as file:
    file.write(header + palette + runs)

# What a camera stores under each orientation, so that it shows as the card.
turns = Image.Transpose
stored = {2: turns.FLIP_LEFT_RIGHT, 3: turns.ROTATE_180, 4: turns.FLIP_TOP_BOTTOM, 5: turns.TRANSPOSE,
          6: turns.ROTATE_90, 7: turns.TRANSVERSE, 8: turns.ROTATE_270}
for orientation, turn in stored.items():
    exif = Image.Exif()
    exif[0x0112] = orientation
    turned = card.transpose(turn)
    turned.save(f"quarters-turned-{orientation}.jpg", exif=exif, quality=95, subsampling=0)
    if orientation in (3, 6):
        turned.save(f"quarters-turned-{orientation}.tif", exif=exif, compression="tiff_lzw")
    if orientation == 6:
        turned.save("quarters-turned-6.png", exif=exif)
        turned.save("quarters-turned-6.webp", exif=exif, lossless=True)

Image.new("L", (4, 4), 128).save("grey.png")
for ending in ["png", "tif"]:
    Image.new("I;16", (4, 4), 0x8080).save(f"grey-16-bit.{ending}")
for ending in ["png", "tif", "webp"]:
    Image.new("RGBA", (4, 4), (200, 100, 50, 10)).save(f"faint.{ending}", lossless=True)


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


word = "Größe"
with open("grey.png", "rb") as source, open("texts.png", "wb") as file:
    file.write(source.read()[:-12])
    file.write(chunk(b"tEXt", b"plain\0" + word.encode("latin-1")))
    file.write(chunk(b"zTXt", b"zipped\0\0" + zlib.compress(word.encode("latin-1"))))
    file.write(chunk(b"iTXt", b"international\0\1\0de\0\0" + zlib.compress(word.encode())))
    file.write(chunk(b"zTXt", b"vast\0\0" + zlib.compress(bytes(16_000_001), 9)))
    file.write(chunk(b"IEND", b""))
