"""Puts the outer text and the count aside at each bracket."""

from __future__ import annotations


class Solution:
    def decodeString(self, s: str) -> str:
        # For each open bracket, the text before it and its count.
        outer: list[tuple[str, int]] = []
        text, count = "", 0
        for symbol in s:
            if symbol.isdigit():
                count = count * 10 + int(symbol)
            elif symbol == "[":
                outer.append((text, count))
                text, count = "", 0
            elif symbol == "]":
                before, times = outer.pop()
                text = before + text * times
            else:
                text += symbol
        return text
