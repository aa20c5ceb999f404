"""Type each string onto a stack. O(n)."""

from __future__ import annotations


class Solution:
    def backspaceCompare(self, s: str, t: str) -> bool:
        def typed(text: str) -> list[str]:
            stack: list[str] = []
            for character in text:
                if character != "#":
                    stack.append(character)
                elif stack:
                    stack.pop()
            return stack

        return typed(s) == typed(t)
