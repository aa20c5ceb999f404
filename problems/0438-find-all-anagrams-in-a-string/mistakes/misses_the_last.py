# verdict: wrong_answer
# hint: the last window ends with the string

from __future__ import annotations


class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        wanted = sorted(p)
        return [i for i in range(len(s) - len(p)) if sorted(s[i : i + len(p)]) == wanted]
