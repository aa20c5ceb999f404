# verdict: wrong_answer
# hint: the target may be in any row whose range includes it

from __future__ import annotations

from bisect import bisect_right


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        row, col = max(0, bisect_right([cells[0] for cells in matrix], target) - 1), len(matrix[0]) - 1
        while row < len(matrix) and col >= 0:
            if matrix[row][col] == target:
                return True
            if matrix[row][col] > target:
                col -= 1
            else:
                row += 1
        return False
