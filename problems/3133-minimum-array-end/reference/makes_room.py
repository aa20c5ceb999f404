from __future__ import annotations


class Solution:
    def minEnd(self, n: int, x: int) -> int:
        last = n - 1
        for place in range(x.bit_length()):
            if x >> place & 1:
                high, low = divmod(last, 1 << place)
                last = (2 * high + 1 << place) + low
        return last
