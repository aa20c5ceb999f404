# verdict: wrong_answer
# hint: a palindrome of even length has its centre between two letters

from __future__ import annotations


class Solution:
    def countSubstrings(self, s: str) -> int:
        total = 0
        starts: list[int] = []
        for end, letter in enumerate(s):
            starts = [start - 1 for start in starts if start > 0 and s[start - 1] == letter]
            starts.append(end)
            total += len(starts)
        return total
