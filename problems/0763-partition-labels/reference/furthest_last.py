"""Cut as soon as no letter comes back. O(n)."""

from __future__ import annotations


class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        last = {letter: index for index, letter in enumerate(s)}  # Later copies overwrite earlier ones.
        lengths = []
        start = end = 0
        for at, letter in enumerate(s):
            end = max(end, last[letter])
            if at == end:  # Nothing seen so far comes back.
                lengths.append(end - start + 1)
                start = end + 1
        return lengths
