# verdict: time_limit
# hint: there are far too many arrangements; compare letter counts instead

from __future__ import annotations

from itertools import permutations


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        return any("".join(letters) in s2 for letters in permutations(s1))
