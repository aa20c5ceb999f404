# verdict: wrong_answer
# hint: the bits within each byte must be reversed as well

from __future__ import annotations


class Solution:
    def reverseBits(self, n: int) -> int:
        return int.from_bytes(n.to_bytes(4, "big"), "little") % 2**31
