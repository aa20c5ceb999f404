# verdict: wrong_answer
# hint: the list includes the count for n itself

from __future__ import annotations


class Solution:
    def countBits(self, n: int) -> list[int]:
        counts = [0]
        while len(counts) <= n:
            counts += [count + 1 for count in counts]
        return counts[:n]
