# verdict: wrong_answer
# hint: the count comes before the digit

from __future__ import annotations


class Solution:
    def countAndSay(self, n: int) -> str:
        term = "1"
        for _ in range(n - 1):
            pieces, start = [], 0
            while start < len(term):
                end = start
                while end < len(term) and term[end] == term[start]:
                    end += 1
                pieces.append(f"{term[start]}{end - start}")
                start = end
            term = "".join(pieces)
        return term
