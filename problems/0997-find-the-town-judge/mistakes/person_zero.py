# verdict: wrong_answer
# hint: there is no person 0

from __future__ import annotations


class Solution:
    def findJudge(self, n: int, trust: list[list[int]]) -> int:
        score = [0] * (n + 1)
        for truster, trusted in trust:
            score[truster] -= 1
            score[trusted] += 1
        for person in range(n + 1):
            if score[person] == n - 1:
                return person
        return -1
