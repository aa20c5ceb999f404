"""Split at the exponent and the point, and test each part. O(n)."""

from __future__ import annotations


class Solution:
    def isNumber(self, s: str) -> bool:
        def unsigned(part: str) -> str:
            return part[1:] if part[:1] in ("+", "-") else part

        base, letter, power = s.lower().partition("e")
        return unsigned(base).replace(".", "", 1).isdigit() and (not letter or unsigned(power).isdigit())
