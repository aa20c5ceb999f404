# verdict: wrong_answer
# hint: the first term is "1" itself

from __future__ import annotations


class Solution:
    def countAndSay(self, n: int) -> str:
        term = "1"
        for _ in range(n):
            pieces, start = [], 0
            while start < len(term):
                end = start
                while end < len(term) and term[end] == term[start]:
                    end += 1
                pieces.append(f"{end - start}{term[start]}")
                start = end
            term = "".join(pieces)
        return term
