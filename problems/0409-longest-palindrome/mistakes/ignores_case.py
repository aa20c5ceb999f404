# verdict: wrong_answer
# hint: upper and lower case are different letters

from __future__ import annotations


class Solution:
    def longestPalindrome(self, s: str) -> int:
        unpaired: set[str] = set()
        length = 0
        for letter in s.lower():
            if letter in unpaired:
                unpaired.remove(letter)
                length += 2
            else:
                unpaired.add(letter)
        return length + (1 if unpaired else 0)
