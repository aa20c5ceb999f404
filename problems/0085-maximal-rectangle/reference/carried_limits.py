from __future__ import annotations

from itertools import groupby


class Solution:
    def maximalRectangle(self, matrix: list[list[str]]) -> int:
        n, largest = len(matrix[0]), 0
        boxes = [(0, 0, n)] * n
        for row in matrix:
            start = 0
            for cell, run in groupby(row):
                end = start + len(list(run))
                for col in range(start, end):
                    height, left, right = boxes[col]
                    boxes[col] = (height + 1, max(left, start), min(right, end)) if cell == "1" else (0, 0, n)
                start = end
            largest = max(largest, *(height * (right - left) for height, left, right in boxes))
        return largest
