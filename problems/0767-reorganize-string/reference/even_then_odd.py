"""Fill the even places, commonest letter first, and then the odd. O(n)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def reorganizeString(self, s: str) -> str:
        groups = Counter(s).most_common()
        if groups[0][1] > (len(s) + 1) // 2:
            return ""
        result = [""] * len(s)
        place = 0
        for letter, count in groups:
            for _ in range(count):
                if place >= len(s):
                    place = 1  # The even places are full.
                result[place] = letter
                place += 2
        return "".join(result)
