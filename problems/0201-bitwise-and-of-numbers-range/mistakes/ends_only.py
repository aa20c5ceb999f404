# verdict: wrong_answer
# hint: a number between the ends can clear a bit that both have

from __future__ import annotations


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        return left & right
