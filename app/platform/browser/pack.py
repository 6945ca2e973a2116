"""Packs the compiled editor and its scripts into one HTML file.

Usage: pack.py OUTPUT WASM SCRIPT ICON LICENCE...
"""

import base64
import gzip
import html
import pathlib
import string
import sys

LARGEST_PAGE = 8_000_000


def as_base64(data):
    return base64.b64encode(data).decode("ascii")


def main(output, wasm, script, icon, *licences):
    sources = pathlib.Path(__file__).parent / "page"
    code = script.read_text("utf-8")
    if "</script" in code.lower() or "<!--" in code:
        sys.exit(f"{script} holds markup that would end its script element")
    page = string.Template((sources / "page.html").read_text("utf-8")).substitute(
        style=(sources / "page.css").read_text("utf-8"),
        icon=as_base64(icon.read_bytes()),
        licences=html.escape("".join(f"\n\n{file.parent.name}\n\n{file.read_text('utf-8', 'replace')}"
                                     for file in licences), quote=False),
        program=as_base64(gzip.compress(wasm.read_bytes(), compresslevel=6, mtime=0)),
        script=code).encode("utf-8")
    if len(page) > LARGEST_PAGE:
        sys.exit(f"the page would be {len(page):,} bytes, and may be at most {LARGEST_PAGE:,}")
    output.write_bytes(page)


if __name__ == "__main__":
    main(*map(pathlib.Path, sys.argv[1:]))
