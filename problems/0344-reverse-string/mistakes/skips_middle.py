# verdict: wrong_answer
# hint: with an even length, the two middle characters must be swapped too

from __future__ import annotations


class Solution:
    def reverseString(self, s: list[str]) -> None:
        left, right = 0, len(s) - 1
        while left < right - 1:
            s[left], s[right] = s[right], s[left]
            left += 1
            right -= 1
