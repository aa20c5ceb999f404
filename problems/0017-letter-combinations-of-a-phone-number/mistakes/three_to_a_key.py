# verdict: wrong_answer
# hint: the keys 7 and 9 have four letters

from __future__ import annotations

KEYS = {"2": "abc", "3": "def", "4": "ghi", "5": "jkl", "6": "mno", "7": "pqrs", "8": "tuv", "9": "wxyz"}


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        words = [""]
        for digit in digits:
            words = [word + letter for word in words for letter in KEYS[digit][:3]]
        return words
