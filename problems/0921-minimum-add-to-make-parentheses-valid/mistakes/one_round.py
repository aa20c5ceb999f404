# verdict: wrong_answer
# hint: removing a pair can bring another pair together

from __future__ import annotations


class Solution:
    def minAddToMakeValid(self, s: str) -> int:
        if "()" in s:
            s = s.replace("()", "")
        return len(s)
