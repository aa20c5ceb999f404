# verdict: wrong_answer
# hint: two people may have the same name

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
                parent[find(index)] = find(owner.setdefault(email, index))
        groups = defaultdict(list)
        for email, index in owner.items():
            groups[[account[0] for account in accounts].index(accounts[index][0])].append(email)
        return [[accounts[root][0], *sorted(emails)] for root, emails in groups.items()]
