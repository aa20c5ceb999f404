"""Long division, remembering where each remainder occurred. O(n)."""

from __future__ import annotations


class Solution:
    def fractionToDecimal(self, numerator: int, denominator: int) -> str:
        sign = "-" if numerator * denominator < 0 else ""
        whole, remainder = divmod(abs(numerator), abs(denominator))
        if remainder == 0:
            return f"{sign}{whole}"
        digits: list[str] = []
        position = {}  # Where each remainder's digit was written.
        while remainder != 0 and remainder not in position:
            position[remainder] = len(digits)
            digit, remainder = divmod(remainder * 10, abs(denominator))
            digits.append(str(digit))
        if remainder != 0:
            digits.insert(position[remainder], "(")
            digits.append(")")
        return f"{sign}{whole}.{''.join(digits)}"
