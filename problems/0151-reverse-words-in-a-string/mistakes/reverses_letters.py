# verdict: wrong_answer
# hint: each word keeps its own spelling

from __future__ import annotations


class Solution:
    def reverseWords(self, s: str) -> str:
        return " ".join(s[::-1].split())
