# verdict: wrong_answer
# hint: floating point keeps only about sixteen digits

from __future__ import annotations


class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        return f"{float(num1) * float(num2):.0f}"
