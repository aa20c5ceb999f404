from __future__ import annotations


class Solution:
    def restoreIpAddresses(self, s: str) -> list[str]:
        ways = [("", s)]
        for _ in range(4):
            ways = [
                (f"{done}.{number}", rest[len(number) :])
                for done, rest in ways
                for number in map(str, {int(rest[:size]) for size in (1, 2, 3) if rest} & set(range(256)))
                if rest.startswith(number)
            ]
        return [done[1:] for done, rest in ways if not rest]
