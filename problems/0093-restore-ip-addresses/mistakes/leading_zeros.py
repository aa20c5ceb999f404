# verdict: wrong_answer
# hint: a part must not have a leading zero

from __future__ import annotations


class Solution:
    def restoreIpAddresses(self, s: str) -> list[str]:
        found = []
        parts: list[str] = []

        def extend(start: int) -> None:
            if len(parts) == 4:
                if start == len(s):
                    found.append(".".join(parts))
                return
            for end in range(start + 1, min(start + 3, len(s)) + 1):
                part = s[start:end]
                if int(part) <= 255:
                    parts.append(part)
                    extend(end)
                    parts.pop()

        extend(0)
        return found
