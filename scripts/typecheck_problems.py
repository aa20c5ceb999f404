"""Runs `mypy --strict` on the Python solutions under problems/ and lessons/, and on checkers/.

mypy cannot read them where they are: many share a name, and they use the node classes that the judge provides.
So it is given renamed copies that import those classes, with the same line numbers.
"""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PROBLEMS = Path(__file__).resolve().parent.parent / "problems"
CHECKERS = PROBLEMS.parent / "checkers"
LESSONS = PROBLEMS.parent / "lessons"
FIRST_IMPORT = "from __future__ import annotations"
PROVIDED = {
    "ListNode": "val: int; next: ListNode | None",
    "TreeNode": "val: int; left: TreeNode | None; right: TreeNode | None",
    "random_list": "val: int; next: random_list | None; random: random_list | None",
    "graph": "val: int; neighbors: list[graph]",
    "next_tree": "val: int; left: next_tree | None; right: next_tree | None; next: next_tree | None",
    "quad_tree": "val: int; isLeaf: bool; "
    + "; ".join(f"{corner}: quad_tree | None" for corner in ("topLeft", "topRight", "bottomLeft", "bottomRight")),
}
# What `Node` means is the builder or the answer that a problem's `[call]` names.
NODE_KIND = re.compile(r'\b(random_list|graph|next_tree)\(|answer = "(quad_tree)"')
OBJECTS = {"NestedInteger": "nested_integer", "MountainArray": "mountain_array", "Interval": "interval"}
DEFINITIONS = PROBLEMS.parent / "crates/languages/src/python/provided"
FUNCTIONS = {"guess": "(num: int) -> int", "isBadVersion": "(version: int) -> bool"}


def stub() -> str:
    lines = [f"def {name}{shape}: ..." for name, shape in FUNCTIONS.items()]
    for name, declared in PROVIDED.items():
        fields = declared.split("; ")
        parameters = ", ".join(f"{field} = ..." for field in fields)
        lines.append(f"class {name}:")
        lines.extend(f"    {field}" for field in fields)
        lines.append(f"    def __init__(self, {parameters}) -> None: ...")
    lines.extend((DEFINITIONS / f"{stem}.py").read_text(encoding="utf-8") for stem in OBJECTS.values())
    return "\n".join(lines) + "\n"


def with_provided_names(solution: Path) -> str:
    source = solution.read_text(encoding="utf-8")
    is_a_checker = solution.parent == CHECKERS
    manifest = "" if is_a_checker else (solution.parent.parent / "problem.toml").read_text(encoding="utf-8")
    classes = ("ListNode", "TreeNode", *OBJECTS)
    names = [name for name in classes if not re.search(rf"^class {name}\b", source, re.MULTILINE)]
    names += [name for name in FUNCTIONS if f'api = "{name}(' in manifest]
    kind = NODE_KIND.search(manifest)
    if kind:
        names.append(f"{kind[1] or kind[2]} as Node")
    return source.replace(FIRST_IMPORT, f"{FIRST_IMPORT}; from provided import {', '.join(names)}", 1)


def main() -> int:
    paths = sorted([*PROBLEMS.glob("*/*/*.py"), *LESSONS.glob("*/*/*.py"), *CHECKERS.glob("*.py")])
    originals = {f"solution_{index}.py": path for index, path in enumerate(paths)}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "provided.pyi").write_text(stub(), encoding="utf-8")
        shutil.copy(CHECKERS / "fairness.py", folder)
        for name, path in originals.items():
            Path(folder, name).write_text(with_provided_names(path), encoding="utf-8")
        mypy = subprocess.run(
            [sys.executable, "-m", "mypy", "--strict", "."], cwd=folder, stdout=subprocess.PIPE, text=True
        )
    print(re.sub(r"solution_\d+\.py", lambda copy: str(originals[copy[0]]), mypy.stdout), end="")
    return mypy.returncode


if __name__ == "__main__":
    sys.exit(main())
