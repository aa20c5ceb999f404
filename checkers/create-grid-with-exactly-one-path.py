# for: createGrid(m: i32, n: i32) -> Vec<String>

from __future__ import annotations


def check(given: tuple[int, int], expected: list[str], actual: list[str]) -> str | None:
    m, n = given
    if [len(row) for row in actual] != [n] * m or set("".join(actual)) - set(".#"):
        return f"the answer must have {m} rows of {n} cells, each '.' or '#'"
    # The paths to each cell of the row above, and then of this one.
    paths = [1] + [0] * (n - 1)
    for row in actual:
        for column, cell in enumerate(row):
            from_left = paths[column - 1] if column else 0
            paths[column] = paths[column] + from_left if cell == "." else 0
    return None if paths[-1] == 1 else f"the grid has {paths[-1]} paths"
