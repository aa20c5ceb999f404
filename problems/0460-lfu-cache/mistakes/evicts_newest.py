# verdict: wrong_answer
# hint: in a tie, throw out the key that was used longest ago

from __future__ import annotations

from collections import OrderedDict, defaultdict


class LFUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.values: dict[int, int] = {}
        self.counts: dict[int, int] = {}
        self.groups: defaultdict[int, OrderedDict[int, None]] = defaultdict(OrderedDict)
        self.lowest = 0

    def use(self, key: int) -> None:
        count = self.counts[key]
        del self.groups[count][key]
        if not self.groups[count]:
            del self.groups[count]
            if self.lowest == count:
                self.lowest += 1
        self.counts[key] = count + 1
        self.groups[count + 1][key] = None

    def get(self, key: int) -> int:
        if key not in self.values:
            return -1
        self.use(key)
        return self.values[key]

    def put(self, key: int, value: int) -> None:
        if key in self.values:
            self.use(key)
        else:
            if len(self.values) == self.capacity:
                victim, _ = self.groups[self.lowest].popitem(last=True)
                del self.values[victim], self.counts[victim]
            self.counts[key] = self.lowest = 1
            self.groups[1][key] = None
        self.values[key] = value
