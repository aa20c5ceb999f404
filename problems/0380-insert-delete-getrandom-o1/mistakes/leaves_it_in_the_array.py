# verdict: wrong_answer
# hint: a removed value must not be drawn again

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
        if val not in self.places:
            return False
        del self.places[val]
        return True

    def getRandom(self) -> int:
        return random.choice(self.values)
