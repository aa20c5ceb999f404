# verdict: wrong_answer
# hint: a piece whose reverse occurs elsewhere in the string is not a palindrome

from __future__ import annotations


class Solution:
    def longestPalindrome(self, s: str) -> str:
        best, start = "", 0
        for end in range(1, len(s) + 1):
            if s[start:end][::-1] in s:
                best = s[start:end]
            else:
                start += 1
        return best
