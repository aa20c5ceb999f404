# verdict: wrong_answer
# hint: the unmatched `(` need not be the first ones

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
        for i in [at for at in range(len(s)) if s[at] == "("][: len(opened)]:
            kept[i] = ""
        return "".join(kept)
