"""Keep every till that is possible. O(n²)."""

from __future__ import annotations


class Solution:
    def lemonadeChange(self, bills: list[int]) -> bool:
        tills = {(0, 0)}
        changes = {5: [(1, 0)], 10: [(-1, 1)], 20: [(-1, -1), (-3, 0)]}
        for bill in bills:
            after = {(fives + a, tens + b) for fives, tens in tills for a, b in changes[bill]}
            tills = {till for till in after if min(till) >= 0}
        return bool(tills)
