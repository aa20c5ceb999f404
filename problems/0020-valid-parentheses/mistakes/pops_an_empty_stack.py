# verdict: runtime_error
# hint: a closer may come when the stack is empty

from __future__ import annotations


class Solution:
    def isValid(self, s: str) -> bool:
        opener_of = {")": "(", "]": "[", "}": "{"}
        waiting = []
        for bracket in s:
            if bracket not in opener_of:
                waiting.append(bracket)
            elif waiting.pop() != opener_of[bracket]:
                return False
        return not waiting
