# verdict: wrong_answer
# hint: a wheel turns from 0 down to 9

from __future__ import annotations


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        turned = {str(digit): (str((digit + 1) % 10), str(max(digit - 1, 0))) for digit in range(10)}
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
