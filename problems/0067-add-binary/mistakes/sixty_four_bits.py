# verdict: wrong_answer
# hint: the numbers can be far longer than a machine integer

from __future__ import annotations


class Solution:
    def addBinary(self, a: str, b: str) -> str:
        return f"{(int(a, 2) + int(b, 2)) % 2**64:b}"
