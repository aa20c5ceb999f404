from __future__ import annotations

import re


class Solution:
    def calculate(self, s: str) -> int:
        total = 0
        for sign, term in re.findall(r"([+-]?)([^+-]+)", s.replace(" ", "")):
            value = 1
            for operator, digits in re.findall(r"([*/]?)(\d+)", term):
                value = value // int(digits) if operator == "/" else value * int(digits)
            total += -value if sign == "-" else value
        return total
