# for: allCellsDistOrder(rows: i32, cols: i32, rCenter: i32, cCenter: i32) -> Vec<Vec<i32>>

from __future__ import annotations

from itertools import product


def check(given: tuple[int, int, int, int], expected: list[list[int]], actual: list[list[int]]) -> str | None:
    rows, cols, r_center, c_center = given
    if len(actual) != rows * cols:
        return f"the answer has {len(actual)} cells, and the matrix has {rows * cols}"
    if missing := set(product(range(rows), range(cols))) - {tuple(cell) for cell in actual}:
        return f"the cell {list(min(missing))} is missing"
    distances = [abs(r - r_center) + abs(c - c_center) for r, c in actual]
    for at in range(1, len(actual)):
        if distances[at - 1] > distances[at]:
            return f"{actual[at - 1]} at position {at - 1} comes before {actual[at]}, which is nearer"
    return None
