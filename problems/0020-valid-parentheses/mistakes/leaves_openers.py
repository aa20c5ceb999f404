# verdict: wrong_answer
# hint: openers that are still on the stack at the end were never closed

from __future__ import annotations


class Solution:
    def isValid(self, s: str) -> bool:
        opener_of = {")": "(", "]": "[", "}": "{"}
        waiting = []
        for bracket in s:
            if bracket not in opener_of:
                waiting.append(bracket)
            elif not waiting or waiting.pop() != opener_of[bracket]:
                return False
        return True
