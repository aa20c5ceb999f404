# verdict: wrong_answer
# hint: a `#` on an empty text does nothing

from __future__ import annotations


class Solution:
    def backspaceCompare(self, s: str, t: str) -> bool:
        def typed(text: str) -> list[str]:
            stack: list[str] = []
            for character in text:
                if character != "#" or not stack:
                    stack.append(character)
                elif stack:
                    stack.pop()
            return stack

        return typed(s) == typed(t)
