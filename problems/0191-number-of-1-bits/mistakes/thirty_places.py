# verdict: wrong_answer
# hint: the number can have 31 binary digits

from __future__ import annotations


class Solution:
    def hammingWeight(self, n: int) -> int:
        return sum(n >> place & 1 for place in range(30))
