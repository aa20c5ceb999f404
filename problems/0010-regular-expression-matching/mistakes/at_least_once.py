# verdict: wrong_answer
# hint: a starred item may be used zero times

from __future__ import annotations


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        reached = {0}
        for index, item in enumerate(p):
            if item == "*":
                continue
            fitting = [at for at, letter in enumerate(s) if item in (letter, ".")]
            if p[index + 1 : index + 2] == "*":
                reached = {at + 1 for at in fitting if at in reached}
                for at in fitting:
                    if at in reached:
                        reached.add(at + 1)
            else:
                reached = {at + 1 for at in fitting if at in reached}
        return len(s) in reached
