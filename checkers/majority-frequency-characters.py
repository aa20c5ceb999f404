# for: majorityFrequencyGroup(s: String) -> String

from __future__ import annotations


def check(s: str, expected: str, actual: str) -> str | None:
    if sorted(actual) != sorted(expected):
        return f"the group has the letters of {expected!r}, once each"
    return None
