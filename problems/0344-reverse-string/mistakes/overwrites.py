# verdict: wrong_answer
# hint: save a character before you overwrite it

from __future__ import annotations


class Solution:
    def reverseString(self, s: list[str]) -> None:
        left, right = 0, len(s) - 1
        while left < right:
            s[left] = s[right]
            s[right] = s[left]
            left += 1
            right -= 1
