from __future__ import annotations


class Solution:
    def findJudge(self, n: int, trust: list[list[int]]) -> int:
        pairs = {(a, b) for a, b in trust}
        judge = 1
        for person in range(2, n + 1):
            if (judge, person) in pairs:
                judge = person
        others = (person for person in range(1, n + 1) if person != judge)
        return judge if all((it, judge) in pairs and (judge, it) not in pairs for it in others) else -1
