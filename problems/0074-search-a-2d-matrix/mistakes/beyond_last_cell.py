# verdict: runtime_error
# hint: the target can be larger than every number

from __future__ import annotations

from bisect import bisect_left


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        low, high = 0, len(matrix) - 1
        while low < high:
            middle = (low + high) // 2
            if matrix[middle][-1] < target:
                low = middle + 1
            else:
                high = middle
        row = matrix[low]
        column = bisect_left(row, target)
        return row[column] == target
