# verdict: wrong_answer
# hint: upper and lower case letters are different

from __future__ import annotations

from itertools import accumulate


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [1] * (len(s) + 1)
        for wanted in t:
            placed = [count if letter.lower() == wanted.lower() else 0 for letter, count in zip(s, ways)]
            ways = [0, *accumulate(placed)]
        return ways[-1]
