# verdict: wrong_answer
# hint: the zeros in front are reversed too

from __future__ import annotations


class Solution:
    def reverseBits(self, n: int) -> int:
        return int(f"{n:b}"[::-1], 2)
