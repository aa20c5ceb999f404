# verdict: wrong_answer
# hint: the copies must be at the same positions

from __future__ import annotations

from collections import Counter


class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        return sorted(Counter(s).values()) == sorted(Counter(t).values())
