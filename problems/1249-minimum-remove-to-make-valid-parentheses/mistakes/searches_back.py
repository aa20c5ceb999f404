# verdict: time_limit
# hint: searching back for each partner is quadratic; keep a stack

from __future__ import annotations


class Solution:
    def minRemoveToMakeValid(self, s: str) -> str:
        paired = set()
        for i, character in enumerate(s):
            if character == ")":
                for j in reversed(range(i)):
                    if s[j] == "(" and j not in paired:
                        paired |= {i, j}
                        break
        return "".join(character for i, character in enumerate(s) if character.isalpha() or i in paired)
