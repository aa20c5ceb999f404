"""Keeps the directories on the way as a stack. O(n)."""

from __future__ import annotations


class Solution:
    def simplifyPath(self, path: str) -> str:
        names: list[str] = []
        for part in path.split("/"):
            if part == "..":
                # The root is its own parent.
                if names:
                    names.pop()
            elif part not in ("", "."):
                names.append(part)
        return "/" + "/".join(names)
