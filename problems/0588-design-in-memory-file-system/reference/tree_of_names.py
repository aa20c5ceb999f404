"""A tree with a map of children at each node. O(m + n log n)."""

from __future__ import annotations


class Entry:
    def __init__(self) -> None:
        self.children: dict[str, Entry] = {}
        self.content = ""  # Only a file has any.


class FileSystem:
    def __init__(self) -> None:
        self.root = Entry()

    def walk(self, path: str) -> Entry:
        """The entry at this path, made if it is missing."""
        node = self.root
        for name in path.split("/"):
            if name:
                node = node.children.setdefault(name, Entry())
        return node

    def ls(self, path: str) -> list[str]:
        node = self.walk(path)
        if node.content:
            return [path.split("/")[-1]]
        return sorted(node.children)

    def mkdir(self, path: str) -> None:
        self.walk(path)

    def addContentToFile(self, filePath: str, content: str) -> None:
        self.walk(filePath).content += content

    def readContentFromFile(self, filePath: str) -> str:
        return self.walk(filePath).content
