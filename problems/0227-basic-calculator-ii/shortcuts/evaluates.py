from __future__ import annotations

import re


class Solution:
    def calculate(self, s: str) -> int:
        plain = re.sub(r"\b0+(?=\d)", "", s).replace("/", "//").replace(" ", "")
        terms = re.findall(r"([+-]?)([^+-]+)", plain)
        return sum(int(eval(term)) * (-1 if sign == "-" else 1) for sign, term in terms)
