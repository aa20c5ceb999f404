# verdict: wrong_answer
# hint: several spaces in a row separate only two words

from __future__ import annotations


class Solution:
    def reverseWords(self, s: str) -> str:
        return " ".join(reversed(s.strip().split(" ")))
