# verdict: wrong_answer
# hint: test the window that ends at the last letter too

from __future__ import annotations

from collections import Counter


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        spare = Counter(s1)
        start = 0
        for end, letter in enumerate(s2[:-1]):
            spare[letter] -= 1
            while spare[letter] < 0:
                spare[s2[start]] += 1
                start += 1
            if end - start + 1 == len(s1):
                return True
        return False
