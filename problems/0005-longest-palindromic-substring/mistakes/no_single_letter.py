# verdict: wrong_answer
# hint: one character is a palindrome

from __future__ import annotations


class Solution:
    def longestPalindrome(self, s: str) -> str:
        best = ""
        for end in range(1, len(s) + 1):
            for length in (len(best) + 2, len(best) + 1):
                piece = s[max(end - length, 0) : end]
                if len(piece) == length and piece == piece[::-1]:
                    best = piece
                    break
        return best if len(best) > 1 else ""
