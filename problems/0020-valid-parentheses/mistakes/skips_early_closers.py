# verdict: wrong_answer
# hint: a closer that arrives when nothing is open makes the string invalid

from __future__ import annotations


class Solution:
    def isValid(self, s: str) -> bool:
        opener_of = {")": "(", "]": "[", "}": "{"}
        waiting = []
        for bracket in s:
            if bracket not in opener_of:
                waiting.append(bracket)
            elif waiting and waiting.pop() != opener_of[bracket]:
                return False
        return not waiting
