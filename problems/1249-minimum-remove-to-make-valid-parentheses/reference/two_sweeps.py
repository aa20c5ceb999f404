from __future__ import annotations


class Solution:
    def minRemoveToMakeValid(self, s: str) -> str:
        for opener, closer in ("()", ")("):
            kept, depth = [], 0
            for character in s:
                if character != closer or depth > 0:
                    kept.append(character)
                    depth += (character == opener) - (character == closer)
            s = "".join(reversed(kept))
        return s
