"""Grows the region by sweeps, until one adds nothing."""

from __future__ import annotations


class Solution:
    def floodFill(self, image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
        old = image[sr][sc]
        alike = {(r, c) for r, row in enumerate(image) for c, pixel in enumerate(row) if pixel == old}
        region = {(sr, sc)}
        while beside := {
            (r, c) for r, c in alike - region if region.intersection(((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)))
        }:
            region |= beside
        return [[color if (r, c) in region else pixel for c, pixel in enumerate(row)] for r, row in enumerate(image)]
