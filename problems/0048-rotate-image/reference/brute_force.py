"""Reads each column upwards into a new matrix. O(n²) space."""

from __future__ import annotations


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        matrix[:] = [list(column) for column in zip(*reversed(matrix))]
