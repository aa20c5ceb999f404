# verdict: wrong_answer
# hint: dead ends can force a detour, or cut the target off

from __future__ import annotations


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        if "0000" in deadends:
            return -1
        return sum(min(int(digit), 10 - int(digit)) for digit in target)
