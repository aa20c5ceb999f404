# verdict: wrong_answer
# hint: the numbers need not be consecutive

from __future__ import annotations


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        return [list(range(first, first + k)) for first in range(1, n - k + 2)]
