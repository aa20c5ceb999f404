# verdict: wrong_answer
# hint: the root of 1 is more than half of it

from __future__ import annotations


class Solution:
    def mySqrt(self, x: int) -> int:
        root = x // 2
        while root * root > x:
            root = (root + x // root) // 2
        return root
