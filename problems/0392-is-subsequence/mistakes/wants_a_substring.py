# verdict: wrong_answer
# hint: the letters need not be next to each other

from __future__ import annotations


class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        return s in t
