"""Builds Downhill Sans: Inter with tabular digits, plus Noto Sans TC's glyphs for every Big5 character.

One family covers both languages because a bundled font joins no fallback chain in JavaFX.

    npm install --prefix DIR @expo-google-fonts/inter @expo-google-fonts/noto-sans-tc
    python3 packaging/make-font.py DIR/node_modules/@expo-google-fonts     # needs fontTools and skia-pathops
"""
import sys
from pathlib import Path

from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.removeOverlaps import removeOverlaps

SOURCES = Path(sys.argv[1])
FONTS = Path(__file__).parent.parent / "assets" / "fonts"


def use_tabular_digits(font, characters):
    table = font["GSUB"].table
    for record in table.FeatureList.FeatureRecord:
        for index in record.Feature.LookupListIndex if record.FeatureTag == "tnum" else []:
            for part in table.LookupList.Lookup[index].SubTable:
                mapping = getattr(part, "ExtSubTable", part).mapping
                for digit in map(ord, "0123456789"):
                    characters[digit] = mapping.get(characters[digit], characters[digit])


def add_chinese(font, characters, noto):
    scale = font["head"].unitsPerEm / noto["head"].unitsPerEm
    outlines = noto.getGlyphSet()
    for code, source in sorted(noto.getBestCmap().items()):
        if code in characters or not (chr(code).encode("cp950", "ignore") or 0x2200 <= code <= 0x30FF):
            continue
        outline, pen, name = DecomposingRecordingPen(outlines), TTGlyphPen(None), f"noto{code:04X}"
        outlines[source].draw(outline)
        outline.replay(TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
        font["glyf"][name] = pen.glyph()
        font["hmtx"][name] = tuple(round(value * scale) for value in noto["hmtx"][source])
        characters[code] = name
    font.setGlyphOrder(font["glyf"].glyphOrder)


def add_transpose_sign(font, characters):
    outline, pen = DecomposingRecordingPen(font.getGlyphSet()), TTGlyphPen(None)
    font.getGlyphSet()["T"].draw(outline)
    outline.replay(TransformPen(pen, (0.66, 0, 0, 0.6, 0, font["head"].unitsPerEm * 0.36)))
    font["glyf"]["transpose"] = pen.glyph()
    font["hmtx"]["transpose"] = tuple(round(value * 0.66) for value in font["hmtx"]["T"])
    characters[ord("ᵀ")] = "transpose"


def rename(font, noto, style):
    names = font["name"]
    copyright = f"{names.getDebugName(0)}; {noto['name'].getDebugName(0)}"
    names.names = [record for record in names.names if record.nameID in (5, 13, 14) or record.nameID > 255]
    full, postscript = f"Downhill Sans {style}", f"DownhillSans-{style}"
    for key, text in {0: copyright, 1: "Downhill Sans", 2: style, 3: postscript, 4: full, 6: postscript}.items():
        names.setName(text, key, 3, 1, 0x409)
    if style == "Bold":
        font["OS/2"].fsSelection = font["OS/2"].fsSelection & ~0x40 | 0x20
        font["head"].macStyle |= 1


for weight, style in [("400Regular", "Regular"), ("600SemiBold", "Bold")]:
    font = TTFont(SOURCES / "inter" / weight / f"Inter_{weight}.ttf")
    noto = TTFont(SOURCES / "noto-sans-tc" / weight / f"NotoSansTC_{weight}.ttf")
    font.ensureDecompiled()
    characters = dict(font.getBestCmap())
    use_tabular_digits(font, characters)
    add_transpose_sign(font, characters)
    add_chinese(font, characters, noto)
    for table in font["cmap"].tables:
        table.cmap = {code: name for code, name in characters.items() if table.format == 12 or code <= 0xFFFF}
    # JavaFX fills enlarged text by the even-odd rule, which leaves holes where strokes overlap.
    removeOverlaps(font, ignoreErrors=True)
    font["post"].formatType = 3
    rename(font, noto, style)
    font.save(FONTS / f"DownhillSans-{style}.ttf")
