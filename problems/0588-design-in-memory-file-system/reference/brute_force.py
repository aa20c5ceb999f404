"""Keep every whole path, and scan them. O(n·m)."""

from __future__ import annotations


class FileSystem:
    def __init__(self) -> None:
        self.contents: dict[str, str] = {}  # A directory has none.

    def ls(self, path: str) -> list[str]:
        if self.contents.get(path):
            return [path.rpartition("/")[2]]
        splits = (known.rpartition("/") for known in self.contents)
        return sorted(name for parent, _, name in splits if parent == path.rstrip("/"))

    def mkdir(self, path: str) -> None:
        while len(path) > 1:
            self.contents[path] = ""
            path = path.rpartition("/")[0]

    def addContentToFile(self, filePath: str, content: str) -> None:
        self.contents[filePath] = self.contents.get(filePath, "") + content

    def readContentFromFile(self, filePath: str) -> str:
        return self.contents[filePath]
