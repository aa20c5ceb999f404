# verdict: wrong_answer
# hint: the letter y is not a vowel here

from __future__ import annotations

from itertools import accumulate


class Solution:
    def maxVowels(self, s: str, k: int) -> int:
        prefix = [0, *accumulate(int(letter in "aeiouy") for letter in s)]
        return max(after - before for before, after in zip(prefix, prefix[k:]))
