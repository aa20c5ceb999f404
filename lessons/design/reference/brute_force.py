"""Checks the template the slow way."""

from __future__ import annotations


class WindowSum:
    def __init__(self, size: int) -> None:
        self.size = size
        self.values: list[int] = []

    def add(self, value: int) -> None:
        self.values.append(value)

    def total(self) -> int:
        return sum(self.values[-self.size :])
