# verdict: wrong_answer
# hint: a bad version need not be the first

from __future__ import annotations


class Solution:
    def firstBadVersion(self, n: int) -> int:
        good, bad = 0, n
        while bad - good > 1:
            middle = (good + bad) // 2
            if isBadVersion(middle):
                return middle
            else:
                good = middle
        return bad
