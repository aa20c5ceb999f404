# verdict: wrong_answer
# hint: zero is written as one digit

from __future__ import annotations


class Solution:
    def addBinary(self, a: str, b: str) -> str:
        first, second = list(a), list(b)
        digits = []
        carry = 0
        while first or second or carry:
            carry += sum(int(number.pop()) for number in (first, second) if number)
            digits.append(str(carry % 2))
            carry //= 2
        return "".join(reversed(digits)).lstrip("0")
