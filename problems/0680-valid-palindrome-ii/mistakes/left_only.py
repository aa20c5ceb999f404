# verdict: wrong_answer
# hint: the letter to delete may be on either side of the mismatch

from __future__ import annotations


class Solution:
    def validPalindrome(self, s: str) -> bool:
        def is_palindrome(low: int, high: int) -> bool:
            while low < high and s[low] == s[high]:
                low, high = low + 1, high - 1
            return low >= high

        left, right = 0, len(s) - 1
        while left < right:
            if s[left] != s[right]:
                return is_palindrome(left + 1, right)
            left, right = left + 1, right - 1
        return True
