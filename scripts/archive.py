"""Packs a floodmark binary with its completions and licence, and prints the archive's path."""

import argparse
import platform
import shutil
import subprocess
import tempfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent

# Each shell, and the name under which it looks for a command's completions.
COMPLETIONS = {
    "bash": "floodmark.bash",
    "elvish": "floodmark.elv",
    "fish": "floodmark.fish",
    "powershell": "_floodmark.ps1",
    "zsh": "_floodmark",
}


def ask(binary: Path, *words: str) -> bytes:
    return subprocess.run([binary, *words], check=True, capture_output=True).stdout


def pack(binary: Path, out: Path) -> str:
    version = ask(binary, "--version").decode().split()[-1]
    name = f"floodmark-{version}-{platform.system()}-{platform.machine()}".lower()
    with tempfile.TemporaryDirectory() as stage:
        folder = Path(stage, name)
        (folder / "completions").mkdir(parents=True)
        for file in (binary, CHECKOUT / "LICENSE", CHECKOUT / "README.md"):
            shutil.copy(file, folder)
        shutil.copytree(CHECKOUT / "docs", folder / "docs")
        for shell, file_name in COMPLETIONS.items():
            (folder / "completions" / file_name).write_bytes(ask(binary, "completions", shell))
        form = "zip" if platform.system() == "Windows" else "gztar"
        return shutil.make_archive(str(out / name), form, stage, name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("out", type=Path, help="the folder for the archive")
    args = parser.parse_args()
    print(pack(args.binary.resolve(), args.out.resolve()))


if __name__ == "__main__":
    main()
