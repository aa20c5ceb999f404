"""Add the columns from the right. O(m + n)."""

from __future__ import annotations


class Solution:
    def addBinary(self, a: str, b: str) -> str:
        digits = []  # Lowest first.
        i, j, carry = len(a) - 1, len(b) - 1, 0
        while i >= 0 or j >= 0 or carry > 0:
            total = carry + (int(a[i]) if i >= 0 else 0) + (int(b[j]) if j >= 0 else 0)
            digits.append(str(total % 2))
            carry = total // 2
            i, j = i - 1, j - 1
        return "".join(reversed(digits))
