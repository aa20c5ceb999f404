# verdict: wrong_answer
# hint: equal numbers of `(` and `)` may still be out of order

from __future__ import annotations


class Solution:
    def minRemoveToMakeValid(self, s: str) -> str:
        if s.count("(") == s.count(")"):
            return s
        kept = list(s)
        opened = []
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
