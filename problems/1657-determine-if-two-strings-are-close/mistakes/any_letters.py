# verdict: wrong_answer
# hint: an exchange needs both letters to be in the word already

from __future__ import annotations

from collections import Counter


class Solution:
    def closeStrings(self, word1: str, word2: str) -> bool:
        first, second = Counter(word1), Counter(word2)
        return Counter(first.values()) == Counter(second.values())
