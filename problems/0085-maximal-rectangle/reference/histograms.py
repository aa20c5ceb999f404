"""The largest rectangle in each row's histogram. O(m·n)."""

from __future__ import annotations


class Solution:
    def maximalRectangle(self, matrix: list[list[str]]) -> int:
        heights = [0] * (len(matrix[0]) + 1)  # The last stays 0, and empties the stack.
        largest = 0
        for row in matrix:
            for col, cell in enumerate(row):
                heights[col] = heights[col] + 1 if cell == "1" else 0
            stack: list[int] = []
            for col, height in enumerate(heights):
                while stack and heights[stack[-1]] >= height:
                    top = heights[stack.pop()]
                    left = stack[-1] + 1 if stack else 0
                    largest = max(largest, top * (col - left))
                stack.append(col)
        return largest
