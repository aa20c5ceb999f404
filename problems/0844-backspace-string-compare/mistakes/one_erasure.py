# verdict: wrong_answer
# hint: each `#` in a row erases another letter

from __future__ import annotations


class Solution:
    def backspaceCompare(self, s: str, t: str) -> bool:
        def survivor(text: str, at: int) -> int:
            """The last index up to `at` whose letter is not erased, or -1."""
            owed = 0
            while at >= 0 and (text[at] == "#" or owed > 0):
                if text[at] == "#":
                    owed = 1
                else:
                    owed -= 1
                at -= 1
            return at

        i, j = survivor(s, len(s) - 1), survivor(t, len(t) - 1)
        while i >= 0 and j >= 0:
            if s[i] != t[j]:
                return False
            i, j = survivor(s, i - 1), survivor(t, j - 1)
        return i < 0 and j < 0
