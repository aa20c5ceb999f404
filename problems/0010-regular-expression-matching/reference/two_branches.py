"""At each starred item, tries skipping it and letting it take a letter. Exponential."""

from __future__ import annotations


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        if not p:
            return not s
        takes_letter = s != "" and p[0] in (s[0], ".")
        if p[1:2] == "*":
            return self.isMatch(s, p[2:]) or (takes_letter and self.isMatch(s[1:], p))
        return takes_letter and self.isMatch(s[1:], p[1:])
