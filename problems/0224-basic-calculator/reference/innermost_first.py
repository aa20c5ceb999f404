"""Replaces an innermost pair of brackets by its value, until none is left. O(n²)."""

from __future__ import annotations

import re


class Solution:
    def calculate(self, s: str) -> int:
        def flat_value(text: str) -> int:
            # A negative result may have landed just after a sign.
            text = text.replace("--", "+").replace("+-", "-")
            return sum(int(term) for term in re.findall(r"[+-]?\d+", text))

        s = s.replace(" ", "")
        while ")" in s:
            end = s.index(")")
            start = s.rindex("(", 0, end)
            s = s[:start] + str(flat_value(s[start + 1 : end])) + s[end + 1 :]
        return flat_value(s)
