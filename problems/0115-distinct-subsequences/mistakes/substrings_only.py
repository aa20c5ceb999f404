# verdict: wrong_answer
# hint: the letters kept need not be consecutive

from __future__ import annotations


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        return sum(s.startswith(t, start) for start in range(len(s)))
