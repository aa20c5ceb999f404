# verdict: wrong_answer
# hint: the bars that are still on the stack at the end must be measured

from __future__ import annotations


class Solution:
    def maximalRectangle(self, matrix: list[list[str]]) -> int:
        heights = [0] * len(matrix[0])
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
