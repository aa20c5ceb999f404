# verdict: wrong_answer
# hint: X and C can be subtracted too

from __future__ import annotations


class Solution:
    def romanToInt(self, s: str) -> int:
        worth = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
        values = [worth[symbol] for symbol in s]
        return sum(values) - 2 * sum(value for value, after in zip(values, values[1:]) if 1 == value < after)
