#!/usr/bin/python3
"""Puts the site and monty.html together from the compiled program and the page's sources."""
import argparse
import base64
import gzip
import hashlib
import html
import json
import subprocess
from pathlib import Path
from string import Template

import licences

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "src/hosts/web/page"
ICON = ROOT / "assets/icon.svg"
ICON_SIDES = (192, 512)


def bundled(source: Path, *options: str) -> str:
    command = ["esbuild", str(source), "--bundle", "--minify", "--target=es2020", "--log-level=warning", *options]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def page(script: str, links: str, program: str) -> bytes:
    icon = ICON.read_text()
    address = "data:image/svg+xml;base64," + base64.b64encode(icon.encode()).decode()
    return Template((PAGE / "index.html").read_text()).substitute(
        links=f'<link rel="icon" href="{address}">{links}', style=bundled(PAGE / "page.css"),
        icon=icon[icon.index("<svg"):], program=program, script=script.replace("</script", "<\\/script")).encode()


def manifest() -> bytes:
    icons = [{"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png"} for side in ICON_SIDES]
    return json.dumps({"name": "Monty", "description": "A probability lab for the classroom", "start_url": ".",
                       "display": "standalone", "background_color": "#faf8f4", "theme_color": "#2a63cc",
                       "icons": icons}, indent=2).encode()


def icon(side: int) -> bytes:
    return subprocess.run(["rsvg-convert", f"-w{side}", f"-h{side}", ICON], check=True, stdout=subprocess.PIPE).stdout


def digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:16]


def site(glue: str, wasm: bytes, terms: str) -> dict[str, bytes]:
    script = glue + ";" + bundled(PAGE / "main.ts")
    holder = f'<script id="program" type="application/octet-stream" data-bytes="{len(wasm)}"'
    name = f"monty-{digest(wasm)}.wasm"
    links = '<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="icon-192.png">'
    files = {"index.html": page(script, links, f'{holder} data-file="{name}"></script>'), name: wasm,
             "manifest.json": manifest(), **{f"icon-{side}.png": icon(side) for side in ICON_SIDES}}
    described = json.dumps({"version": digest(*files.values()), "files": list(files)})
    files["worker.js"] = bundled(PAGE / "worker/worker.ts", f"--define:site={described}").encode()
    packed = base64.b64encode(gzip.compress(wasm, mtime=0)).decode()
    carried = f'<template id="licences"><pre>{html.escape(terms, quote=False)}</pre></template>'
    files["monty.html"] = page(script, "", f"{holder}>{packed}</script>{carried}")
    files["licences.txt"] = terms.encode()
    return files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("glue", type=Path, help="Emscripten's monty.js, with monty.wasm beside it")
    parser.add_argument("folder", type=Path)
    parser.add_argument("libraries", type=Path, help="where third_party/from_source has installed them")
    options = parser.parse_args()
    files = site(options.glue.read_text(), options.glue.with_suffix(".wasm").read_bytes(),
                 licences.text("web", options.libraries))
    options.folder.mkdir(parents=True, exist_ok=True)
    for name, contents in files.items():
        temporary = options.folder / f".{name}.part"
        temporary.write_bytes(contents)
        temporary.replace(options.folder / name)
    for older in options.folder.glob("monty-*.wasm"):
        if older.name not in files:
            older.unlink()


if __name__ == "__main__":
    main()
