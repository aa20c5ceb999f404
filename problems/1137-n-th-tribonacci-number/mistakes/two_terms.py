# verdict: wrong_answer
# hint: each term is the sum of three

from __future__ import annotations


class Solution:
    def tribonacci(self, n: int) -> int:
        terms = [0, 1, 1]
        while len(terms) <= n:
            terms.append(sum(terms[-2:]))
        return terms[n]
