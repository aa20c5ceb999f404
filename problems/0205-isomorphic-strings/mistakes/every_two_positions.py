# verdict: time_limit
# hint: comparing all pairs of positions is quadratic; record each character's partner

from __future__ import annotations


class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        return all((s[a] == s[b]) == (t[a] == t[b]) for a in range(len(s)) for b in range(a))
