# verdict: wrong_answer
# hint: a name may begin with two dots

from __future__ import annotations


class Solution:
    def simplifyPath(self, path: str) -> str:
        names = []
        ups = 0
        for part in reversed(path.split("/")):
            if part.startswith(".."):
                ups += 1
            elif part not in ("", "."):
                if ups:
                    ups -= 1
                else:
                    names.append(part)
        return "/" + "/".join(reversed(names))
