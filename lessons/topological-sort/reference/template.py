from __future__ import annotations


class Solution:
    def countOrderable(self, n: int, edges: list[list[int]]) -> int:
        followers: list[list[int]] = [[] for _ in range(n)]
        in_degree = [0] * n
        for before, after in edges:
            followers[before].append(after)
            in_degree[after] += 1
        order = [node for node in range(n) if in_degree[node] == 0]
        for node in order:  # The loop also visits what is appended meanwhile.
            for follower in followers[node]:
                in_degree[follower] -= 1
                if in_degree[follower] == 0:
                    order.append(follower)
        return len(order)  # Fewer than n means a cycle.
