# verdict: time_limit
# hint: count together all the partial matches that have spelled the same prefix

from __future__ import annotations


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        if not t:
            return 1
        return sum(self.numDistinct(s[at + 1 :], t[1:]) for at in range(len(s)) if s[at] == t[0])
