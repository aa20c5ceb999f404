# verdict: wrong_answer
# hint: an earlier copy that is already outside the window must not pull its start back

from __future__ import annotations


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        last: dict[str, int] = {}
        best = start = 0
        for end, character in enumerate(s):
            if character in last:
                start = last[character] + 1
            last[character] = end
            best = max(best, end - start + 1)
        return best
