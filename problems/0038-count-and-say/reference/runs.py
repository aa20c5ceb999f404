"""Find each run with two pointers. O(2^n)."""

from __future__ import annotations


class Solution:
    def countAndSay(self, n: int) -> str:
        term = "1"
        for _ in range(n - 1):
            pieces, start = [], 0
            while start < len(term):
                end = start  # It moves just past this run.
                while end < len(term) and term[end] == term[start]:
                    end += 1
                pieces.append(f"{end - start}{term[start]}")
                start = end
            term = "".join(pieces)
        return term
