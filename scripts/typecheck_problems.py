"""Runs `mypy --strict` on the Python solutions under problems/.

mypy cannot read them where they are: many share a name, and they use the node classes that the judge provides.
So it is given renamed copies that import those classes, with the same line numbers.
"""

from __future__ import annotations

import re
import subprocess
import sys
import tempfile
from pathlib import Path

PROBLEMS = Path(__file__).resolve().parent.parent / "problems"
FIRST_IMPORT = "from __future__ import annotations"
PROVIDED = {
    "ListNode": "val: int; next: ListNode | None",
    "TreeNode": "val: int; left: TreeNode | None; right: TreeNode | None",
    "Node": "val: int; next: Node | None; random: Node | None; neighbors: list[Node]",
}


def stub() -> str:
    lines = []
    for name, declared in PROVIDED.items():
        fields = declared.split("; ")
        parameters = ", ".join(f"{field} = ..." for field in fields)
        lines.append(f"class {name}:")
        lines.extend(f"    {field}" for field in fields)
        lines.append(f"    def __init__(self, {parameters}) -> None: ...")
    return "\n".join(lines) + "\n"


def with_node_classes(source: str) -> str:
    missing = [name for name in PROVIDED if not re.search(rf"^class {name}\b", source, re.MULTILINE)]
    return source.replace(FIRST_IMPORT, f"{FIRST_IMPORT}; from provided import {', '.join(missing)}", 1)


def main() -> int:
    originals = {f"solution_{index}.py": path for index, path in enumerate(sorted(PROBLEMS.glob("*/*/*.py")))}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "provided.pyi").write_text(stub(), encoding="utf-8")
        for name, path in originals.items():
            Path(folder, name).write_text(with_node_classes(path.read_text(encoding="utf-8")), encoding="utf-8")
        mypy = subprocess.run(
            [sys.executable, "-m", "mypy", "--strict", "."], cwd=folder, stdout=subprocess.PIPE, text=True
        )
    print(re.sub(r"solution_\d+\.py", lambda copy: str(originals[copy[0]]), mypy.stdout), end="")
    return mypy.returncode


if __name__ == "__main__":
    sys.exit(main())
