"""Writes each digit's pattern in its place's symbols. O(1)."""

from __future__ import annotations


class Solution:
    def intToRoman(self, num: int) -> str:
        patterns = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
        numeral = ""
        for symbols in ("IVX", "XLC", "CDM"):
            num, digit = divmod(num, 10)
            numeral = patterns[digit].translate(str.maketrans("IVX", symbols)) + numeral
        return "M" * num + numeral
