# verdict: time_limit
# hint: counting at every index is quadratic; count once

from __future__ import annotations


class Solution:
    def firstUniqChar(self, s: str) -> int:
        for i, letter in enumerate(s):
            if sum(other == letter for other in s) == 1:
                return i
        return -1
