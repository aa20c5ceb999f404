# verdict: wrong_answer
# hint: `n` itself can be chosen

from __future__ import annotations


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        choices = [[last] for last in range(k, n)]
        for lowest in range(k - 1, 0, -1):
            choices = [[number, *rest] for rest in choices for number in range(lowest, rest[0])]
        return choices
