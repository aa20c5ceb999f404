# verdict: wrong_answer
# hint: there are 32 places, counting the sign bit

from __future__ import annotations


class Solution:
    def reverseBits(self, n: int) -> int:
        return int(f"{n:031b}"[::-1], 2)
