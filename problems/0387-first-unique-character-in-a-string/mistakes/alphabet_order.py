# verdict: wrong_answer
# hint: the first in the string is wanted, not the first in the alphabet

from __future__ import annotations

from collections import Counter


class Solution:
    def firstUniqChar(self, s: str) -> int:
        counts = Counter(s)
        for i, letter in sorted(enumerate(s), key=lambda pair: pair[1]):
            if counts[letter] == 1:
                return i
        return -1
