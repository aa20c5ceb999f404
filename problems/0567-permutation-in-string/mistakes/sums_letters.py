# verdict: wrong_answer
# hint: different letters can have the same sum, as "ad" and "bc" do

from __future__ import annotations


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted, codes = sum(s1.encode()), s2.encode()
        return any(sum(codes[start : start + len(s1)]) == wanted for start in range(len(s2) - len(s1) + 1))
