# verdict: wrong_answer
# hint: the letters must come in the same order

from __future__ import annotations

from collections import Counter


class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        return not Counter(s) - Counter(t)
