from __future__ import annotations

from math import gcd


class Solution:
    def fractionToDecimal(self, numerator: int, denominator: int) -> str:
        below = abs(denominator)
        whole, remainder = divmod(abs(numerator), below)
        text = "-" * (numerator * denominator < 0) + str(whole) + "." * (remainder > 0)
        while gcd(below // gcd(remainder, below), 10) > 1:
            digit, remainder = divmod(remainder * 10, below)
            text += str(digit)
        first, cycle = remainder, ""
        while remainder and (not cycle or remainder != first):
            digit, remainder = divmod(remainder * 10, below)
            cycle += str(digit)
        return f"{text}({cycle})" if cycle else text
