"""A stack of the open brackets' indices. O(n)."""

from __future__ import annotations


class Solution:
    def minRemoveToMakeValid(self, s: str) -> str:
        kept = list(s)
        opened = []  # The indices of the `(`s with no partner yet.
        for i, character in enumerate(s):
            if character == "(":
                opened.append(i)
            elif character == ")" and opened:
                opened.pop()
            elif character == ")":
                kept[i] = ""
        for i in opened:
            kept[i] = ""
        return "".join(kept)
