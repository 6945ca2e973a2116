#!/usr/bin/env python3
"""Draws tiles.png, the isometric tiles and figures of watchtower.tmx. Each is 32 by 48 pixels, with
the diamond of its cell in the lowest 16 rows."""
import math
import pathlib
import struct
import zlib

WIDTH, HEIGHT, COLUMNS = 32, 48, 8


def noise(x, y, seed):
    mixed = (x * 374761393 + y * 668265263 + seed * 2147483647) & 0xFFFFFFFF
    mixed = ((mixed ^ (mixed >> 13)) * 1274126177) & 0xFFFFFFFF
    return (mixed >> 8) % 1000 / 1000


def diamond():
    """Each pixel of a cell, with its place along the cell's two sides, from 0 to 1."""
    for y in range(32, HEIGHT):
        for x in range(WIDTH):
            across, down = (x + 0.5 - 16) / 32, (y + 0.5 - 32) / 16
            if 0 <= down + across < 1 and 0 <= down - across < 1:
                yield x, y, down + across, down - across


def ground(color_at):
    return {(x, y): color_at(x, y, u, v) for x, y, u, v in diamond()}


def speckled(seed, base, *flecks):
    def color_at(x, y, _u, _v):
        chance = noise(x // 2, y, seed)
        return flecks[int(chance / 0.09)] if chance < 0.09 * len(flecks) else base

    return ground(color_at)


def flowers(seed):
    tile = speckled(seed, 0x74B052, 0x84C05C, 0x66A04A)
    for x, y, color in (11, 38, 0xFFF4C2), (19, 41, 0xF7A8C4), (15, 43, 0xFFF4C2), (21, 37, 0xFFD45E):
        tile[x, y], tile[x, y + 1] = color, 0x4E8A3E
    return tile


def water(seed):
    return ground(lambda x, y, u, v: 0x8FD0E8 if noise(x // 4, y, seed) < 0.07
                  else 0x3F8FC4 if noise(x // 6, y, seed + 1) < 0.3 else 0x4A9ED0)


def bridge():
    return ground(lambda x, y, u, v: 0x5E3F28 if not 0.1 < v < 0.9
                  else 0x7D5635 if u * 4 % 1 < 0.25 else 0xB5854F)


def paving():
    return ground(lambda x, y, u, v: 0x8C8794 if min(u * 2 % 1, v * 2 % 1) < 0.13
                  else 0xB9B4BC if noise(x // 2, y, 9) < 0.8 else 0xA9A4AE)


def shadow(radius):
    return {(x, y): 0x4E8A3E for x, y, _, _ in diamond() if math.hypot(x - 15.5, 2 * (y - 40)) < radius}


def lit(x, y, middle, seed, colors):
    """From the upper left, in steps."""
    turned = (x - middle[0]) / 9 + (y - middle[1]) / 11 + (noise(x // 2, y // 2, seed) - 0.5) * 0.9
    return colors[min(max(int(turned * 1.3 + 2), 0), len(colors) - 1)]


def oak():
    tile = shadow(10) | {(x, y): 0x7A5234 if x < 16 else 0x573823 for x in range(14, 18) for y in range(28, 41)}
    for x in range(WIDTH):
        for y in range(HEIGHT):
            if any(math.hypot(x - cx, y - cy) < r for cx, cy, r in ((15.5, 20, 7.5), (10.5, 26, 6), (21, 26, 6))):
                tile[x, y] = lit(x, y, (15, 23), 3, (0x7CC25A, 0x55A248, 0x3B8440, 0x2A6538))
    return tile


def pine():
    tile = shadow(9) | {(x, y): 0x573823 for x in (15, 16) for y in range(33, 41)}
    for top, rows in (23, 13), (16, 11), (10, 9):
        for y in range(top, top + rows):
            for x in range(WIDTH):
                if abs(x - 15.5) <= 0.6 + (y - top) * 0.68:
                    tile[x, y] = lit(x, y, (14, top + 6), 5, (0x4FA064, 0x378558, 0x276B4C, 0x1B5040))
    return tile


def rock():
    return shadow(11) | {(x, y): lit(x, y, (15, 36), 7, (0xD0CCD2, 0xA9A4AE, 0x85808E, 0x625E6E))
                         for x in range(WIDTH) for y in range(44)
                         if math.hypot(x - 14, 1.25 * (y - 37)) < 8 or math.hypot(x - 21, 1.3 * (y - 40)) < 4.5}


def wall(height, has_roof=False):
    tile = {}
    for x, y, _, _ in diamond():
        foot = 40 + min(x, 31 - x) // 2
        for up in range(height):
            course = foot - (y - up)
            is_joint = course % 4 == 3 or (x + course // 4 * 4) % 8 == 0
            tile[x, y - up] = ((0xA39DAA, 0x857F90), (0x736E80, 0x5A566A))[x >= 16][is_joint]
    for x, y, u, v in diamond():
        tile[x, y - height] = 0xD3CFD6 if max(abs(u - 0.5), abs(v - 0.5)) > 0.33 else 0xABA6B2
    if has_roof:
        tile |= {(x, y): 0x2B2738 for x in (7, 8, 23, 24) for y in range(27, 33)}
        for x in range(WIDTH):
            rise = min(x, 31 - x)
            for y in range(39 - height - rise, 41 - height + rise // 2):
                tile[x, y] = ((0xD9674A, 0xC2533C), (0xA03E34, 0x88322E))[x >= 16][(y - rise // 2) % 3 == 0]
    return tile


KNIGHT = """
.....cc.....w.
....oooo....w.
...omwmmo...w.
...omssso...w.
...omsoso...w.
....osso...yyy
.oooccccoo..s.
oyyyoccccdooo.
oycyoccccdo...
oycyoyyyydo...
oyyyoccccdo...
.ooo.dd.ddo...
....omo.omo...
....ooo.ooo...
"""
ARCHER = """
..............
.....ooo......
....occco..b..
...occccdo.wb.
...ocssso..w.b
...ocsoso..w.b
....osso...w.b
...occccdoossb
..ocdccccdow.b
..osobbbbo.w.b
...occccdo.wb.
...oddoddo.b..
....obo.bo....
....ooo.ooo...
"""


def figure(rows, cloth, shade):
    colors = {"o": 0x221E2E, "m": 0xB8C0CC, "w": 0xF4F6FA, "s": 0xF0C098, "y": 0xF2C444, "b": 0x8A5A30,
              "c": cloth, "d": shade}
    return {(x + 9, y + 28): colors[letter] for y, row in enumerate(rows.split())
            for x, letter in enumerate(row) if letter != "."}


TILES = [
    speckled(1, 0x74B052, 0x84C05C, 0x66A04A), flowers(2), speckled(3, 0xD2B47C, 0xE0C692, 0xBC9C68),
    water(4), bridge(), speckled(6, 0x6A8450, 0x4E7A78, 0x586E40, 0x8A9C58, 0x4E7A78), paving(), water(8),
    oak(), pine(), rock(), wall(10), wall(22, has_roof=True), {}, {}, {},
    *(figure(rows, *team) for team in ((0x3F7FE8, 0x2A55B0), (0xE04A40, 0xA02C30)) for rows in (KNIGHT, ARCHER)),
]


def png(width, height, pixel_at):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = b"".join(b"\0" + b"".join(pixel_at(x, y) for x in range(width)) for y in range(height))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b""))


def sheet_pixel(x, y):
    position = y // HEIGHT * COLUMNS + x // WIDTH
    color = TILES[position].get((x % WIDTH, y % HEIGHT)) if position < len(TILES) else None
    return bytes(4) if color is None else color.to_bytes(3, "big") + b"\xff"


pathlib.Path(__file__).with_name("tiles.png").write_bytes(
    png(COLUMNS * WIDTH, math.ceil(len(TILES) / COLUMNS) * HEIGHT, sheet_pixel))
