# verdict: wrong_answer
# hint: the answer lists the lengths of the pieces, not where they end

from __future__ import annotations


class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        ends = [0]
        for first, last in sorted((s.index(letter), s.rindex(letter)) for letter in set(s)):
            if first >= ends[-1]:
                ends.append(last + 1)
            else:
                ends[-1] = max(ends[-1], last + 1)
        return ends[1:]
