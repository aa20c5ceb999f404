# verdict: wrong_answer
# hint: two characters may not get the same name

from __future__ import annotations


class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        forwards: dict[str, str] = {}
        return all(forwards.setdefault(a, b) == b for a, b in zip(s, t))
