"""Look up pairs, then single symbols. O(n)."""

from __future__ import annotations


class Solution:
    def romanToInt(self, s: str) -> int:
        singles = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
        pairs = {"IV": 4, "IX": 9, "XL": 40, "XC": 90, "CD": 400, "CM": 900}
        total = at = 0
        while at < len(s):
            if s[at : at + 2] in pairs:
                total += pairs[s[at : at + 2]]
                at += 2
            else:
                total += singles[s[at]]
                at += 1
        return total
