# verdict: wrong_answer
# hint: 25, 125 and their multiples have more than one five

from __future__ import annotations


class Solution:
    def trailingZeroes(self, n: int) -> int:
        return n // 5
