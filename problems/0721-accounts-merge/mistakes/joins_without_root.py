# verdict: wrong_answer
# hint: a union must link the roots, or an earlier link is lost

from __future__ import annotations

from collections import defaultdict


class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        parent = list(range(len(accounts)))

        def find(index: int) -> int:
            while parent[index] != index:
                parent[index] = parent[parent[index]]
                index = parent[index]
            return index

        owner: dict[str, int] = {}
        for index, account in enumerate(accounts):
            for email in account[1:]:
                parent[index] = find(owner.setdefault(email, index))
        groups = defaultdict(list)
        for email, index in owner.items():
            groups[find(index)].append(email)
        return [[accounts[root][0], *sorted(emails)] for root, emails in groups.items()]
