# verdict: wrong_answer
# hint: going round the members in turn is not random

from __future__ import annotations


class RandomizedSet:
    def __init__(self) -> None:
        self.turn = 0
        self.values: list[int] = []
        self.places: dict[int, int] = {}

    def insert(self, val: int) -> bool:
        if val in self.places:
            return False
        self.places[val] = len(self.values)
        self.values.append(val)
        return True

    def remove(self, val: int) -> bool:
        if val not in self.places:
            return False
        place, last = self.places[val], self.values[-1]
        self.values[place] = last
        self.places[last] = place
        self.values.pop()
        del self.places[val]
        return True

    def getRandom(self) -> int:
        self.turn += 1
        return self.values[self.turn % len(self.values)]
