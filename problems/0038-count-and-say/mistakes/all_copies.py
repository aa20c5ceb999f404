# verdict: wrong_answer
# hint: count each run, not all the copies of a digit

from __future__ import annotations

from collections import Counter


class Solution:
    def countAndSay(self, n: int) -> str:
        term = "1"
        for _ in range(n - 1):
            pieces, start = [], 0
            while start < len(term):
                end = start
                while end < len(term) and term[end] == term[start]:
                    end += 1
                pieces.append(f"{end - start}{term[start]}")
                start = end
            term = "".join(f"{count}{digit}" for digit, count in Counter(term).items())
        return term
