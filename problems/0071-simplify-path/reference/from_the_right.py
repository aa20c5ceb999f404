"""Counts the steps up that are still owed. O(n)."""

from __future__ import annotations


class Solution:
    def simplifyPath(self, path: str) -> str:
        names = []
        ups = 0
        for part in reversed(path.split("/")):
            if part == "..":
                ups += 1
            elif part not in ("", "."):
                if ups:
                    ups -= 1
                else:
                    names.append(part)
        return "/" + "/".join(reversed(names))
