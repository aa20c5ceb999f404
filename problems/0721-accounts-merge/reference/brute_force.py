"""Merge each account with every group that it touches. O(n²)."""

from __future__ import annotations


class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        people: list[tuple[str, set[str]]] = []
        for name, *emails in accounts:
            merged = set(emails)
            apart = []
            for other_name, others in people:
                if others.isdisjoint(emails):
                    apart.append((other_name, others))
                else:
                    merged |= others
            people = [*apart, (name, merged)]
        return [[name, *sorted(emails)] for name, emails in people]
