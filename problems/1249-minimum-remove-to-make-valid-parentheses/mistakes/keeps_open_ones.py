# verdict: wrong_answer
# hint: brackets that are still open at the end must go

from __future__ import annotations


class Solution:
    def minRemoveToMakeValid(self, s: str) -> str:
        kept = list(s)
        opened = []
        for i, character in enumerate(s):
            if character == "(":
                opened.append(i)
            elif character == ")" and opened:
                opened.pop()
            elif character == ")":
                kept[i] = ""
        for i in opened[:0]:
            kept[i] = ""
        return "".join(kept)
