# verdict: wrong_answer
# hint: the sequence begins 0, 1, 1

from __future__ import annotations


class Solution:
    def tribonacci(self, n: int) -> int:
        terms = [0, 1, 2]
        while len(terms) <= n:
            terms.append(sum(terms[-3:]))
        return terms[n]
