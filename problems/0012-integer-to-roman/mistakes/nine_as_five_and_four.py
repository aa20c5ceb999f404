# verdict: wrong_answer
# hint: 9 is IX, not VIV

from __future__ import annotations


class Solution:
    def intToRoman(self, num: int) -> str:
        patterns = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "VIV"]
        numeral = ""
        for symbols in ("IVX", "XLC", "CDM"):
            num, digit = divmod(num, 10)
            numeral = patterns[digit].translate(str.maketrans("IVX", symbols)) + numeral
        return "M" * num + numeral
