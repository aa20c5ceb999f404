# verdict: wrong_answer
# hint: a set must have exactly k digits

from __future__ import annotations


class Solution:
    def combinationSum3(self, k: int, n: int) -> list[list[int]]:
        sets: list[list[int]] = [[]]
        for digit in range(1, 10):
            sets += [[*chosen, digit] for chosen in sets if len(chosen) < k]
        return [chosen for chosen in sets if sum(chosen) == n]
