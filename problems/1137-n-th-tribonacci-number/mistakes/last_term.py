# verdict: wrong_answer
# hint: term 0 is 0, although the table already holds three terms

from __future__ import annotations


class Solution:
    def tribonacci(self, n: int) -> int:
        terms = [0, 1, 1]
        while len(terms) <= n:
            terms.append(sum(terms[-3:]))
        return terms[-1]
