# verdict: wrong_answer
# hint: the value at index 0 is in the set too

from __future__ import annotations

import random


class RandomizedSet:
    def __init__(self) -> None:
        self.values: list[int] = []
        self.places: dict[int, int] = {}

    def insert(self, val: int) -> bool:
        if val in self.places:
            return False
        self.places[val] = len(self.values)
        self.values.append(val)
        return True

    def remove(self, val: int) -> bool:
        if not self.places.get(val):
            return False
        place, last = self.places[val], self.values[-1]
        self.values[place] = last
        self.places[last] = place
        self.values.pop()
        del self.places[val]
        return True

    def getRandom(self) -> int:
        return random.choice(self.values)
