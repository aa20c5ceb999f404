# verdict: wrong_answer
# hint: three or more dots are an ordinary name

from __future__ import annotations


class Solution:
    def simplifyPath(self, path: str) -> str:
        names = []
        ups = 0
        for part in reversed(path.split("/")):
            if part == "..":
                ups += 1
            elif part.strip("."):
                if ups:
                    ups -= 1
                else:
                    names.append(part)
        return "/" + "/".join(reversed(names))
