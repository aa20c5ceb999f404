from __future__ import annotations


class Solution:
    def differingBits(self, a: int, b: int) -> int:
        different = a ^ b  # It has a 1 wherever they differ.
        count = 0
        while different:
            different &= different - 1  # Clear the lowest 1.
            count += 1
        return count
