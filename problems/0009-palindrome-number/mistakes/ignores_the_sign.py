# verdict: wrong_answer
# hint: a minus sign has no partner at the other end

from __future__ import annotations


class Solution:
    def isPalindrome(self, x: int) -> bool:
        x = abs(x)
        rest, backwards = x, 0
        while rest > 0:
            rest, digit = divmod(rest, 10)
            backwards = backwards * 10 + digit
        return backwards == x
