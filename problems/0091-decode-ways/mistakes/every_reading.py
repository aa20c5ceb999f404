# verdict: time_limit
# hint: the same suffix is decoded many times; remember its count

from __future__ import annotations


class Solution:
    def numDecodings(self, s: str) -> int:
        if not s:
            return 1
        if s[0] == "0":
            return 0
        return sum(self.numDecodings(s[size:]) for size in (1, 2) if size <= len(s) and int(s[:size]) <= 26)
