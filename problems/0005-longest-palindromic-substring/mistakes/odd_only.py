# verdict: wrong_answer
# hint: a palindrome of even length has its centre between two letters

from __future__ import annotations


class Solution:
    def longestPalindrome(self, s: str) -> str:
        best = ""
        for centre in range(len(s)):
            left = right = centre
            while left >= 0 and right < len(s) and s[left] == s[right]:
                left, right = left - 1, right + 1
            best = max(best, s[left + 1 : right], key=len)
        return best
