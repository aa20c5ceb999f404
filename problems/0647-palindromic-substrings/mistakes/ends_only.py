# verdict: wrong_answer
# hint: matching ends make a palindrome only if the inside is one; stop at the first mismatch

from __future__ import annotations

from collections import Counter


class Solution:
    def countSubstrings(self, s: str) -> int:
        return sum(count * (count + 1) // 2 for count in Counter(s).values())
