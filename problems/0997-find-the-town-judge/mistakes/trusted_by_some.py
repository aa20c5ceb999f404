# verdict: wrong_answer
# hint: everybody else must trust the judge

from __future__ import annotations


class Solution:
    def findJudge(self, n: int, trust: list[list[int]]) -> int:
        score = [0] * (n + 1)
        for truster, trusted in trust:
            score[truster] -= 1
            score[trusted] += 1
        for person in range(1, n + 1):
            if score[person] >= min(n - 1, 2):
                return person
        return -1
