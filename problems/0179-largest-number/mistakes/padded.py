# verdict: wrong_answer
# hint: padding with the first digit cannot order 34 and 343

from __future__ import annotations


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        def compare(a: str, b: str) -> int:
            """Negative if a should come first."""
            return int(b + a) - int(a + b)

        words = sorted(map(str, nums), key=lambda word: word.ljust(10, word[0]), reverse=True)
        return "0" if words[0] == "0" else "".join(words)
