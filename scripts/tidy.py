#!/usr/bin/python3
"""Runs clang-tidy on every file of a build, or on those that differ from the main branch.

Most of clang-tidy's time goes on the system's headers, which it walks again for each file. So files with the same
flags are read together, as one batch. A batch only clears files: any that it faults are judged again alone.
The files of the Windows host are read only after `./run windows`, which says how they are compiled.
"""
import argparse
import json
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ANALYZER_CHECKS = "-*,clang-analyzer-*,-clang-analyzer-optin.*,-clang-analyzer-osx.*"
# A change to one of these can alter the findings in any file.
GOVERNS_ALL = re.compile(r"\.clang-tidy|scripts/tidy\.py|CMakeLists\.txt|\.cmake$")
INCLUDE_FOLDERS = (ROOT / "src", ROOT / "tests", *ROOT.glob("src/hosts/*"))
PRECOMPILED = re.compile(r"-Winvalid-pch .*cmake_pch\.hxx\S*")
INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)
UNNAMED_NAMESPACE = re.compile(r"^namespace \{$(.*?)^\}  // namespace$", re.MULTILINE | re.DOTALL)
DECLARED_NAME = re.compile(r"^\w[^(={\n]*?\b(\w+)(?: final)?(?: : [^{\n]+)? ?[(={]", re.MULTILINE)
FAULT = re.compile(r"^(/.+?):\d+:\d+: (?:fatal )?error: .*?(\[clang-diagnostic-error\])?$", re.MULTILINE)


@dataclass(frozen=True)
class Source:
    path: Path
    flags: tuple[str, ...]

    def private_names(self) -> set[str]:
        blocks = UNNAMED_NAMESPACE.findall(self.path.read_text())
        return set(DECLARED_NAME.findall("".join(blocks)))

    def stands_alone(self) -> bool:
        """A macro would leak into the files that follow, and a program has only one `main`."""
        return re.search(r"^#define |^int main\(", self.path.read_text(), re.MULTILINE) is not None


Batch = list[Source]


def flags_of(command: list[str]) -> tuple[str, ...]:
    """Without the precompiled header, which is another compiler's and would hide a missing include."""
    flags = shlex.join(command[1:command.index("-o")])
    return tuple(shlex.split(PRECOMPILED.sub("", flags)))


def read_commands(build: Path) -> dict[Path, list[str]]:
    entries = json.loads((build / "compile_commands.json").read_text())
    commands = {Path(entry["file"]).resolve(): shlex.split(entry["command"]) for entry in entries}
    for joined in [path for path in commands if path.parent.name == "Unity"]:
        commands |= {Path(name).resolve(): commands[joined] for name in INCLUDE.findall(joined.read_text())}
    return commands


def as_for_web(command: list[str], sysroot: Path) -> list[str]:
    """With what em++ itself tells clang."""
    folders = [f"-isystem{sysroot}/include/{folder}" for folder in ("c++/v1", "compat")]
    return [command[0], "--target=wasm32-unknown-emscripten", f"--sysroot={sysroot}", *folders, *command[1:]]


def as_for_windows(command: list[str]) -> list[str]:
    """clang does not find the C++ library of Debian's mingw-w64 by itself, nor know the assembler's options."""
    library = Path(subprocess.check_output([command[0], "-print-file-name=include/c++"], text=True).strip())
    folders = [f"-isystem{library / folder}" for folder in (".", "x86_64-w64-mingw32", "backward")]
    words = [word for word in command[1:] if not word.startswith("-Wa,")]
    return [command[0], "--target=x86_64-w64-mingw32", *folders, *words]


def read_sources(build: Path, sysroot: Path | None) -> list[Source]:
    commands = read_commands(build)
    paths = sorted([*ROOT.glob("src/**/*.cpp"), *ROOT.glob("tests/**/*.cpp")])
    web_commands = read_commands(build / "wasm") if sysroot else {}
    for path in ROOT.glob("src/hosts/web/**/*.cpp"):
        if sysroot:
            commands[path] = as_for_web(web_commands[path], sysroot)
        else:
            paths.remove(path)
    is_built = (build / "windows/compile_commands.json").exists()
    windows_commands = read_commands(build / "windows") if is_built else {}
    for path in [*ROOT.glob("src/hosts/windows/**/*.cpp"), *ROOT.glob("tests/windows/*.cpp")]:
        if path in windows_commands:
            commands[path] = as_for_windows(windows_commands[path])
        else:
            paths.remove(path)
    if strays := [str(path) for path in paths if path not in commands]:
        sys.exit(f"no target builds these, so they cannot be linted: {' '.join(strays)}")
    return [Source(path, flags_of(commands[path])) for path in paths]


def git(*words: str) -> list[str]:
    return subprocess.run(["git", "-C", ROOT, *words], capture_output=True, text=True).stdout.splitlines()


def changed_files() -> set[Path] | None:
    """None where everything must be read: with no main branch to compare, or no difference from it."""
    bases = git("merge-base", "HEAD", "origin/main") or git("merge-base", "HEAD", "main")
    if not bases:
        return None
    names = git("diff", "--name-only", bases[0]) + git("ls-files", "--others", "--exclude-standard")
    if not names or any(GOVERNS_ALL.search(name) for name in names):
        return None
    return {ROOT / name for name in names}


def with_includes(path: Path) -> set[Path]:
    found, unread = {path}, [path]
    while unread:
        reading = unread.pop()
        for name in INCLUDE.findall(reading.read_text()):
            places = {(folder / name).resolve() for folder in (reading.parent, *INCLUDE_FOLDERS)}
            unread += [place for place in places - found if place.is_file()]
            found |= places
    return found


def batches(sources: Iterable[Source]) -> list[Batch]:
    """Each source joins the first batch with its flags and none of its private names. The largest come first."""
    alone: list[Batch] = []
    shared: list[tuple[Batch, set[str]]] = []
    for source in sources:
        if source.stands_alone():
            alone.append([source])
            continue
        names = source.private_names()
        for batch, taken in shared:
            if batch[0].flags == source.flags and not names & taken:
                batch.append(source)
                taken |= names
                break
        else:
            shared.append(([source], names))
    return sorted([batch for batch, _ in shared] + alone, key=len, reverse=True)


def tidy(command: list[str], batch: Batch) -> subprocess.CompletedProcess[str]:
    # The analyzer follows paths through an included source only if the file that includes it has this name.
    with tempfile.NamedTemporaryFile("w", prefix="UnifiedSource", suffix=".cpp") as joined:
        joined.writelines(f'#include "{source.path}"  // NOLINT(bugprone-suspicious-include)\n' for source in batch)
        joined.flush()
        target = batch[0].path if len(batch) == 1 else joined.name
        # Warnings are the compiler's business, and one file's names would shadow another's.
        words = [*command, str(target), "--", *batch[0].flags, "-w", "-ferror-limit=0"]
        return subprocess.run(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def second_look(batch: Batch, output: str) -> list[Batch]:
    """What to read next of a batch that failed: each suspect alone, and the rest again unless they are cleared."""
    faults = FAULT.findall(output)
    faulted = {Path(path).resolve() for path, _ in faults}
    suspects = [source for source in batch if with_includes(source.path) & faulted]
    if not suspects:
        return [batch[:len(batch) // 2], batch[len(batch) // 2:]]
    rest = [source for source in batch if source not in suspects]
    compiled = not any(is_compile_error for _, is_compile_error in faults)
    # A fault in a library's header could have come from any file.
    cleared = compiled and all(path.is_relative_to(ROOT) for path in faulted)
    return [[source] for source in suspects] + ([rest] if rest and not cleared else [])


def count_failures(command: list[str], sources: list[Source], jobs: int) -> int:
    failures = 0
    with ThreadPoolExecutor(jobs) as pool:
        running = {pool.submit(tidy, command, batch): batch for batch in batches(sources)}
        while running:
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                batch, result = running.pop(future), future.result()
                if result.returncode != 0 and len(batch) == 1:
                    print(result.stdout, flush=True)
                    failures += 1
                elif result.returncode != 0:
                    running |= {pool.submit(tidy, command, part): part for part in second_look(batch, result.stdout)}
    return failures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--program", default="clang-tidy")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--sysroot", type=Path, help="Emscripten's, without which the browser's files are left out")
    parser.add_argument("--all", action="store_true", help="read unchanged files too")
    parser.add_argument("--analyzer", action="store_true", help="run the static analyzer instead, on all of src/")
    parser.add_argument("--only-windows", action="store_true", help="read just the files of that host")
    options = parser.parse_args()

    sources = read_sources(options.build, options.sysroot)
    command = [options.program, "--quiet", f"--config-file={ROOT / '.clang-tidy'}"]
    if options.analyzer:
        command.append(f"--checks={ANALYZER_CHECKS}")
        sources = [source for source in sources if source.path.is_relative_to(ROOT / "src")]
    elif options.only_windows:
        sources = [source for source in sources if "--target=x86_64-w64-mingw32" in source.flags]
    elif not options.all and (changed := changed_files()) is not None:
        sources = [source for source in sources if with_includes(source.path) & changed]
    failures = count_failures(command, sources, options.jobs)
    print(f"clang-tidy read {len(sources)} files and faulted {failures}")
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
