# verdict: wrong_answer
# hint: the letters can be used in any order

from __future__ import annotations


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        letters = iter(magazine)
        return all(letter in letters for letter in ransomNote)
