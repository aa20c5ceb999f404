# verdict: wrong_answer
# hint: lower a value's count when it is popped

from __future__ import annotations

from collections import Counter


class FreqStack:
    def __init__(self) -> None:
        self.counts: Counter[int] = Counter()
        self.levels: list[list[int]] = []

    def push(self, val: int) -> None:
        if self.counts[val] == len(self.levels):
            self.levels.append([])
        self.levels[self.counts[val]].append(val)
        self.counts[val] += 1

    def pop(self) -> int:
        val = self.levels[-1].pop()
        self.counts[val] = min(self.counts[val], len(self.levels) - (not self.levels[-1]))
        if not self.levels[-1]:
            self.levels.pop()
        return val
