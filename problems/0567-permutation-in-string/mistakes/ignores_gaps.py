# verdict: wrong_answer
# hint: the letters must be side by side in s2

from __future__ import annotations

from collections import Counter


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        return not Counter(s1) - Counter(s2)
