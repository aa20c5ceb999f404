# verdict: wrong_answer
# hint: the root is written as one slash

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
        return "".join("/" + name for name in reversed(names))
