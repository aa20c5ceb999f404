# verdict: wrong_answer
# hint: version 1 may be bad already

from __future__ import annotations


class Solution:
    def firstBadVersion(self, n: int) -> int:
        good, bad = 1, n
        while bad - good > 1:
            middle = (good + bad) // 2
            if isBadVersion(middle):
                bad = middle
            else:
                good = middle
        return bad
