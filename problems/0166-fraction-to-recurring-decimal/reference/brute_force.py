"""Search a list for the remainder. O(n²)."""

from __future__ import annotations


class Solution:
    def fractionToDecimal(self, numerator: int, denominator: int) -> str:
        sign = "-" if numerator * denominator < 0 else ""
        whole, remainder = divmod(abs(numerator), abs(denominator))
        seen: list[int] = []
        digits = ""
        while remainder != 0 and remainder not in seen:
            seen.append(remainder)
            digit, remainder = divmod(remainder * 10, abs(denominator))
            digits += str(digit)
        if remainder != 0:
            start = seen.index(remainder)
            digits = f"{digits[:start]}({digits[start:]})"
        return f"{sign}{whole}.{digits}" if digits else f"{sign}{whole}"
