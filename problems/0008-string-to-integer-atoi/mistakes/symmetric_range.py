# verdict: wrong_answer
# hint: the least value is -2^31, one further from zero than the greatest

from __future__ import annotations


class Solution:
    def myAtoi(self, s: str) -> int:
        low, high = -(2**31) + 1, 2**31 - 1
        i = value = 0
        sign = 1
        while i < len(s) and s[i] == " ":
            i += 1
        if i < len(s) and s[i] in "+-":
            sign = -1 if s[i] == "-" else 1
            i += 1
        while i < len(s) and s[i].isdigit():
            value = value * 10 + int(s[i])
            if not low <= sign * value <= high:
                return high if sign == 1 else low
            i += 1
        return sign * value
