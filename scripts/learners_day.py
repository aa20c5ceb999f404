"""Goes through a learner's day in Python, Java and JavaScript, and fails at the first step that goes wrong.

The arguments are the command that runs floodmark, such as `wine floodmark.exe`. The workspace has a space
in its path, and the solutions have Windows' line ends.
"""

from __future__ import annotations

import http.cookiejar
import json
import os
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

FLOODMARK = sys.argv[1:]
STEP_SECONDS = 300
WRONG = {
    "py": "class Solution:\n    def containsDuplicate(self, nums):\n        return len(nums) > 3\n",
    "java": "class Solution {\n    public boolean containsDuplicate(int[] nums) {\n"
    "        return nums.length > 3;\n    }\n}\n",
    "js": "function containsDuplicate(nums) {\n    return nums.length > 3;\n}\n",
}
# Each call through the cache goes through C, and so takes real stack.
DEEP = """class Solution:
    def containsDuplicate(self, nums):
        @cache
        def down(n):
            return n and down(n - 1)
        return down(150_000) or len(set(nums)) < len(nums)
"""


def step(folder: Path, words: list[str], status: int = 0, says: str = "") -> str:
    print("floodmark", *words, flush=True)
    # Files, because the processes that Wine leaves running would hold a pipe open.
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as notes:
        command = [*FLOODMARK, *words]
        ran = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, stdout=out, stderr=notes, timeout=STEP_SECONDS
        )
        out.seek(0)
        notes.seek(0)
        text = out.read().decode()
        if ran.returncode != status or says not in text:
            sys.exit(f"wanted status {status} and {says!r}, got {ran.returncode}:\n{text}{notes.read().decode()}")
    return text


def save(file: Path, code: str) -> None:
    file.write_bytes(code.replace("\n", "\r\n").encode())


def practise(folder: Path, ending: str) -> None:
    step(folder, ["init", "--lang", ending])
    step(folder, ["next"], says="Contains Duplicate")
    [file] = folder.glob(f"solutions/*/*.{ending}")
    save(file, WRONG[ending])
    step(folder, ["run"], says="nums")
    step(folder, ["test", "217"], status=1, says="wrong answer")
    step(folder, ["trace"], says="containsDuplicate")
    save(file, step(folder, ["show", "217", "--reference"]))
    step(folder, ["test", "217"], says="accepted")
    if ending == "py":
        save(file, DEEP)
        step(folder, ["test", "217", "--examples"], says="accepted")


def open_workbench(folder: Path) -> None:
    print("floodmark web", flush=True)
    command = [*FLOODMARK, "web", "--no-open", "--json"]
    with subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            url = json.loads(server.stdout.readline())["url"]
            cookies = urllib.request.HTTPCookieProcessor(http.cookiejar.CookieJar())
            browser = urllib.request.build_opener(urllib.request.ProxyHandler({}), cookies)
            if b"floodmark" not in browser.open(url, timeout=STEP_SECONDS).read():
                sys.exit("the workbench did not serve its page")
        finally:
            server.kill()


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="my practice ") as scratch:
        os.environ.pop("FLOODMARK_CACHE_DIR", None)
        for ending in WRONG:
            folder = Path(scratch, f"in {ending}")
            folder.mkdir()
            practise(folder, ending)
        open_workbench(folder)


if __name__ == "__main__":
    main()
