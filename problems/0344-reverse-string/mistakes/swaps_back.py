# verdict: wrong_answer
# hint: stop at the middle, or every pair is swapped back

from __future__ import annotations


class Solution:
    def reverseString(self, s: list[str]) -> None:
        left, right = 0, len(s) - 1
        while right >= 0:
            s[left], s[right] = s[right], s[left]
            left += 1
            right -= 1
