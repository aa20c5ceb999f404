# verdict: wrong_answer
# hint: letters inside a piece can force it to go on

from __future__ import annotations


class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        lengths, start = [], 0
        while start < len(s):
            lengths.append(s.rindex(s[start]) + 1 - start)
            start += lengths[-1]
        return lengths
