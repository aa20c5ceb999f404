# verdict: wrong_answer
# hint: there may be no letter left for the middle

from __future__ import annotations


class Solution:
    def longestPalindrome(self, s: str) -> int:
        unpaired: set[str] = set()
        length = 0
        for letter in s:
            if letter in unpaired:
                unpaired.remove(letter)
                length += 2
            else:
                unpaired.add(letter)
        return length + 1
