"""Finds all the settings that take one more move, until one is the target. O(10⁴)."""

from __future__ import annotations


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        turned = {str(digit): (str((digit + 1) % 10), str((digit - 1) % 10)) for digit in range(10)}
        closed = set(deadends)
        level = {"0000"} - closed
        moves = 0
        while level:
            if target in level:
                return moves
            closed |= level
            level = {
                now[:wheel] + digit + now[wheel + 1 :]
                for now in level
                for wheel in range(4)
                for digit in turned[now[wheel]]
            } - closed
            moves += 1
        return -1
