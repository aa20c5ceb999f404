# verdict: wrong_answer
# hint: the ends can share more than their highest bit

from __future__ import annotations


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        if left == right:
            return left
        return 1 << left.bit_length() >> 1 if left.bit_length() == right.bit_length() else 0
