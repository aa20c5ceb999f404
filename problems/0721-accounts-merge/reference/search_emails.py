from __future__ import annotations

from collections import defaultdict


class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        linked = defaultdict(set)
        for _, first, *others in accounts:
            linked[first].update(others)
            for email in others:
                linked[email].add(first)
        people = []
        for name, first, *_ in accounts:
            if first in linked:
                found = [first]
                for email in found:
                    found += linked.pop(email, ())
                people.append([name, *sorted(set(found))])
        return people
