# verdict: time_limit
# hint: neighbouring windows share all but two letters

from __future__ import annotations


class Solution:
    def maxVowels(self, s: str, k: int) -> int:
        return max(sum(letter in "aeiou" for letter in s[start : start + k]) for start in range(len(s) - k + 1))
