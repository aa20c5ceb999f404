"""Adds only brackets that leave the string completable."""

from __future__ import annotations


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        found: list[str] = []
        text: list[str] = []

        # `unused` openers may still be written, and `unclosed` ones wait for a closer.
        def extend(unused: int, unclosed: int) -> None:
            if unused == 0 and unclosed == 0:
                found.append("".join(text))
            if unused > 0:
                text.append("(")
                extend(unused - 1, unclosed + 1)
                text.pop()
            if unclosed > 0:
                text.append(")")
                extend(unused, unclosed - 1)
                text.pop()

        extend(n, 0)
        return found
