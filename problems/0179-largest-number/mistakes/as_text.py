# verdict: wrong_answer
# hint: as text 30 is greater than 3, but 3 must come first

from __future__ import annotations


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        def compare(a: str, b: str) -> int:
            """Negative if a should come first."""
            return int(b + a) - int(a + b)

        words = sorted(map(str, nums), reverse=True)
        return "0" if words[0] == "0" else "".join(words)
