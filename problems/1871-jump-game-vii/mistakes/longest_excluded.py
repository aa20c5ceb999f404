# verdict: wrong_answer
# hint: a jump of exactly maxJump is allowed

from __future__ import annotations


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        reached = [True] + [False] * (len(s) - 1)
        sources = 0
        for i in range(1, len(s)):
            if i >= minJump and reached[i - minJump]:
                sources += 1
            if i >= maxJump and reached[i - maxJump]:
                sources -= 1
            reached[i] = s[i] == "0" and sources > 0
        return reached[-1]
