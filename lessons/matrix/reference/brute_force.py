"""Checks the template the slow way."""

from __future__ import annotations

import itertools


class Solution:
    def diagonalSums(self, grid: list[list[int]]) -> list[int]:
        shifted = ([0] * r + row for r, row in enumerate(grid))
        return [sum(column) for column in itertools.zip_longest(*shifted, fillvalue=0)]
