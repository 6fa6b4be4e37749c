#!/usr/bin/python3
"""Prints Monty's notices, and then the terms of all that its page or its Windows program holds."""
import argparse
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# What is not built from source, and the one library whose source comes without Debian's notice.
PACKAGES = ["fonts-inter", "nlohmann-json3-dev", "librandom123-dev", "libtomlplusplus-dev", "libqrcodegencpp-dev"]


def notice_of(package: str) -> Path:
    found = sorted(Path("/usr/share/doc").glob(f"{package}/copyright"))
    if not found:
        sys.exit(f"run: /usr/share/doc has no licence text for {package}; reinstall it with its documents")
    return found[-1]


def runtime_of(host: str) -> list[Path]:
    """The terms of what the compiler adds, and of what only this host has."""
    if host == "windows":
        return [notice_of(package) for package in ("fonts-jetbrains-mono", "mingw-w64-common", "gcc-mingw-w64-base")]
    home = Path(subprocess.check_output(["em-config", "EMSCRIPTEN_ROOT"], text=True).strip())
    return [home / name for name in ("LICENSE", "system/lib/libc/musl/COPYRIGHT", "system/lib/libcxx/LICENSE.TXT")]


def boost_licence() -> str:
    """Just the terms, out of two megabytes that list each of Boost's files."""
    paragraphs = notice_of("libboost1.*-dev").read_text("utf-8", "replace").split("\n\n")
    return next(paragraph for paragraph in paragraphs if paragraph.startswith("License: BSL-1.0\n")) + "\n"


def text(host: str, libraries: Path) -> str:
    # Debian's notices only point to the full text of the commonest licences.
    common = ["LGPL-2.1", "Apache-2.0"] + (["GPL-3"] if host == "windows" else [])
    files = [ROOT / "LICENSE", ROOT / "third_party/NOTICES.md", *sorted(libraries.glob("licences/*")),
             *map(notice_of, PACKAGES), *runtime_of(host), *(Path("/usr/share/common-licenses", n) for n in common)]
    return f"\n{'=' * 78}\n\n".join([*(file.read_text("utf-8", "replace") for file in files), boost_licence()])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("host", choices=["web", "windows"])
    parser.add_argument("libraries", type=Path, help="where third_party/from_source has installed them")
    options = parser.parse_args()
    sys.stdout.buffer.write(text(options.host, options.libraries).encode())
