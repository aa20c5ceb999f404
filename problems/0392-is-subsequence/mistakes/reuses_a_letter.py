# verdict: wrong_answer
# hint: each letter of t can be used only once

from __future__ import annotations


class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        start = 0
        for letter in s:
            found = t.find(letter, start)
            if found < 0:
                return False
            start = found
        return True
