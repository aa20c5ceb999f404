# verdict: wrong_answer
# hint: zeros at the end of the product belong to it

from __future__ import annotations


class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        digits = [0] * (len(num1) + len(num2))
        for i in reversed(range(len(num1))):
            carry = 0
            for j in reversed(range(len(num2))):
                carry, digits[i + j + 1] = divmod(digits[i + j + 1] + int(num1[i]) * int(num2[j]) + carry, 10)
            digits[i] = carry
        return "".join(map(str, digits)).strip("0") or "0"
