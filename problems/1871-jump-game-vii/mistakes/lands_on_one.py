# verdict: wrong_answer
# hint: the last index must hold a 0 too

from __future__ import annotations


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        reached = [True] + [False] * (len(s) - 1)
        sources = 0
        for i in range(1, len(s)):
            if i >= minJump and reached[i - minJump]:
                sources += 1
            if i > maxJump and reached[i - maxJump - 1]:
                sources -= 1
            reached[i] = s[i] == "0" and sources > 0
        return sources > 0
