"""Draws the README's pictures from floodmark's real output.

Usage, from the checkout: python3 scripts/pictures.py
"""

from __future__ import annotations

import html
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INK, PAGE = "#e4e8ec", "#14181d"
COLOURS = {
    0: "#14181d",
    1: "#ff7b72",
    2: "#56d364",
    3: "#e3b341",
    4: "#1f6feb",
    6: "#56d4dd",
    60: "#5b6470",
    67: "#fff",
}
CELL_WIDTH, CELL_HEIGHT, MARGIN = 8.4, 19, 14


def floodmark(folder: str, *args: str) -> str:
    command = ["cargo", "run", "--quiet", "--release", "--manifest-path", str(ROOT / "Cargo.toml"), "--"]
    done = subprocess.run([*command, *args, "--color", "always"], cwd=folder, stdout=subprocess.PIPE, encoding="utf-8")
    if done.returncode > 1:
        raise SystemExit(f"floodmark {args[0]} failed")
    return done.stdout


def draw_line(line: str, left: int, row: int) -> str:
    """One line of terminal output as SVG, starting at a column and row."""
    out, column, codes = "", left, list[int]()
    for position, part in enumerate(re.split(r"\x1b\[([\d;]*)m", line)):
        if position % 2:
            codes = [] if part == "0" else codes + [int(code) for code in part.split(";")]
            continue
        x, y, width = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT, len(part) * CELL_WIDTH
        column += len(part)
        ink = next((COLOURS[code - 30] for code in codes if code - 30 in COLOURS), "#8b949e" if 2 in codes else INK)
        for code in codes:
            if part and code - 40 in COLOURS:
                fill = COLOURS[code - 40]
                out += f'<rect x="{x:.1f}" y="{y}" width="{width:.1f}" height="{CELL_HEIGHT}" fill="{fill}"/>'
        if part.strip():
            weight = ' font-weight="bold"' if 1 in codes else ""
            place = f'x="{x:.1f}" y="{y + 14}" textLength="{width:.1f}"'
            out += f'<text {place} fill="{ink}"{weight}>{html.escape(part).replace(" ", "&#160;")}</text>'
    return out + "\n"


def save(name: str, lines: list[tuple[str, int, int]]) -> None:
    """Each line comes with its column and row."""
    columns = max(left + len(re.sub(r"\x1b\[[\d;]*m", "", line)) for line, left, _ in lines)
    width = round(2 * MARGIN + columns * CELL_WIDTH)
    height = 2 * MARGIN + (1 + max(row for _, _, row in lines)) * CELL_HEIGHT
    (ROOT / "docs" / name).write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        f'font-family="ui-monospace, DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="14">\n'
        f'<rect width="100%" height="100%" rx="8" fill="{PAGE}"/>\n'
        + "".join(draw_line(*line) for line in lines)
        + "</svg>\n",
        encoding="utf-8",
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(ROOT / "problems/2814-escape-the-flood/mistakes/ties_with_water.rs", Path(folder) / "flood.rs")
        report = "$ floodmark test 2814 flood.rs\n" + floodmark(folder, "test", "2814", "flood.rs")
        save("failure.svg", [(line, 0, row) for row, line in enumerate(report.splitlines())])

        legend, *frames = floodmark(folder, "replay", "2814", "--case", "example-3").split("\n\n")
        lines = [("$ floodmark replay 2814 --case example-3", 0, 0), (legend, 0, 1)]
        for position, frame in enumerate(frames):
            left, top = position % 4 * 22, 3 + position // 4 * 5
            lines += [(line, left, top + row) for row, line in enumerate(frame.splitlines())]
        save("replay.svg", lines)


if __name__ == "__main__":
    main()
