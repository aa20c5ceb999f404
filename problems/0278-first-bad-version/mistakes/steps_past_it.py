# verdict: wrong_answer
# hint: a bad middle may itself be the first

from __future__ import annotations


class Solution:
    def firstBadVersion(self, n: int) -> int:
        good, bad = 0, n
        while bad - good > 1:
            middle = (good + bad) // 2
            if isBadVersion(middle):
                bad = middle - 1
            else:
                good = middle
        return bad
