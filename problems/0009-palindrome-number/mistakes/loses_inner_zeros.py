# verdict: wrong_answer
# hint: zeros that come to the front after stripping still count

from __future__ import annotations


class Solution:
    def isPalindrome(self, x: int) -> bool:
        while x >= 10:
            text = str(x)
            if text[0] != text[-1]:
                return False
            x = int(text[1:-1] or "0")
        return x >= 0
