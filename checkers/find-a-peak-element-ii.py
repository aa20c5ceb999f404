# for: findPeakGrid(mat: Vec<Vec<i32>>) -> Vec<i32>
# keeps: No two adjacent cells

from __future__ import annotations

import random

MAX_VALUE = 10**5


def above_and_left(mat: list[list[int]], i: int, j: int) -> list[int]:
    above = mat[i - 1][j : j + 1] if i > 0 else []
    left = [mat[i][j - 1]] if j > 0 else []
    return above + left


def validate(mat: list[list[int]]) -> str | None:
    for i, row in enumerate(mat):
        for j, value in enumerate(row):
            if value in above_and_left(mat, i, j):
                return f"cell ({i}, {j}) equals a neighbour"
    return None


def repair(mat: list[list[int]]) -> list[list[int]]:
    for i, row in enumerate(mat):
        for j in range(len(row)):
            while row[j] in above_and_left(mat, i, j):
                row[j] = row[j] % MAX_VALUE + 1
    return mat


def shape_one_peak(rng: random.Random, size: int) -> list[list[int]]:
    """Only one cell is right, so a lucky guess is unlikely."""
    side = min(int(size**0.5) + 2, 500)
    height, width = rng.randint(side // 2, side), rng.randint(side // 2, side)
    row, column = rng.randrange(height), rng.randrange(width)
    return [[height + width - abs(i - row) - abs(j - column) for j in range(width)] for i in range(height)]


def check(mat: list[list[int]], expected: list[int], actual: list[int]) -> str | None:
    if len(actual) != 2:
        return f"the answer has {len(actual)} numbers, not a row and a column"
    rows, columns = range(len(mat)), range(len(mat[0]))
    row, column = actual
    if row not in rows or column not in columns:
        return f"({row}, {column}) is outside the matrix"
    for i, j in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
        if i in rows and j in columns and mat[i][j] >= mat[row][column]:
            return f"({row}, {column}) holds {mat[row][column]}, and its neighbour ({i}, {j}) holds {mat[i][j]}"
    return None
