"""Merges the spans from each letter's first copy to its last. O(26n)."""

from __future__ import annotations


class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        ends = [0]
        for first, last in sorted((s.index(letter), s.rindex(letter)) for letter in set(s)):
            if first >= ends[-1]:
                ends.append(last + 1)
            else:
                ends[-1] = max(ends[-1], last + 1)
        return [end - start for start, end in zip(ends, ends[1:])]
