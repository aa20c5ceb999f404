# verdict: wrong_answer
# hint: a letter that occurs three times is not unique

from __future__ import annotations

from collections import Counter


class Solution:
    def firstUniqChar(self, s: str) -> int:
        counts = Counter(s)
        for i, letter in enumerate(s):
            if counts[letter] % 2 == 1:
                return i
        return -1
