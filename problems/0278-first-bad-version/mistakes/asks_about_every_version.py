# verdict: time_limit
# hint: there can be two billion versions; a reply rules out half of them

from __future__ import annotations


class Solution:
    def firstBadVersion(self, n: int) -> int:
        return next(version for version in range(1, n + 1) if isBadVersion(version))
