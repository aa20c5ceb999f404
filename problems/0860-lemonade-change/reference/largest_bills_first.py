from __future__ import annotations

from collections import Counter


class Solution:
    def lemonadeChange(self, bills: list[int]) -> bool:
        till: Counter[int] = Counter()
        for bill in bills:
            owed = bill - 5
            for note in (10, 5):
                given = min(till[note], owed // note)
                till[note] -= given
                owed -= given * note
            if owed:
                return False
            till[bill] += 1
        return True
