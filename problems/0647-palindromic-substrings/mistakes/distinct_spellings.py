# verdict: wrong_answer
# hint: equal palindromes at different positions count separately

from __future__ import annotations


class Solution:
    def countSubstrings(self, s: str) -> int:
        pieces = (s[start:end] for end in range(len(s) + 1) for start in range(end))
        return len({piece for piece in pieces if piece == piece[::-1]})
