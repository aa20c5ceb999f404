from __future__ import annotations

import re


class Solution:
    def backspaceCompare(self, s: str, t: str) -> bool:
        for _ in s + t:
            s, t = re.sub("[a-z]#", "", s), re.sub("[a-z]#", "", t)
        return s.lstrip("#") == t.lstrip("#")
