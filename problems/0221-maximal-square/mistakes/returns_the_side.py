# verdict: wrong_answer
# hint: return the area

from __future__ import annotations


class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        heights = [0] * len(matrix[0])
        side = 0
        for row in matrix:
            heights = [height + 1 if cell == "1" else 0 for height, cell in zip(heights, row)]
            run = 0
            for height in heights:
                run = run + 1 if height > side else 0
                if run > side:
                    side += 1
                    break
        return side
