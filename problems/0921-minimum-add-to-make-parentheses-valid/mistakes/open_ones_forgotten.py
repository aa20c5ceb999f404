# verdict: wrong_answer
# hint: brackets that are still open at the end need partners too

from __future__ import annotations


class Solution:
    def minAddToMakeValid(self, s: str) -> int:
        opened = added = 0
        for bracket in s:
            if bracket == "(":
                opened += 1
            elif opened > 0:
                opened -= 1
            else:
                added += 1
        return added
