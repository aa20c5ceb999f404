# verdict: wrong_answer
# hint: a tie is settled by position in the stack, not by which value is larger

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
        val = max(self.levels[-1])
        self.levels[-1].remove(val)
        self.counts[val] -= 1
        if not self.levels[-1]:
            self.levels.pop()
        return val
