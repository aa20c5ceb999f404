# verdict: wrong_answer
# hint: a zero is not a letter by itself

from __future__ import annotations


class Solution:
    def numDecodings(self, s: str) -> int:
        ways = [0] * len(s) + [1, 0]
        for at in reversed(range(len(s))):
            if at > 0 or s[at] != "0":
                ways[at] += ways[at + 1]
            if 10 <= int(s[at : at + 2]) <= 26:
                ways[at] += ways[at + 2]
        return ways[0]
