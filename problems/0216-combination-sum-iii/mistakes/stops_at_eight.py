# verdict: wrong_answer
# hint: 9 is allowed

from __future__ import annotations


class Solution:
    def combinationSum3(self, k: int, n: int) -> list[list[int]]:
        sets: list[list[int]] = [[]]
        for digit in range(1, 9):
            sets += [[*chosen, digit] for chosen in sets if len(chosen) < k]
        return [chosen for chosen in sets if len(chosen) == k and sum(chosen) == n]
