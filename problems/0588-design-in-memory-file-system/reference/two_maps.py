from __future__ import annotations

from collections import defaultdict


class FileSystem:
    def __init__(self) -> None:
        self.names: dict[str, set[str]] = defaultdict(set)
        self.pieces: dict[str, list[str]] = defaultdict(list)

    def ls(self, path: str) -> list[str]:
        return path.split("/")[-1:] if path in self.pieces else sorted(self.names[path.rstrip("/")])

    def mkdir(self, path: str) -> None:
        parent = ""
        for name in filter(None, path.split("/")):
            self.names[parent].add(name)
            parent += "/" + name

    def addContentToFile(self, filePath: str, content: str) -> None:
        self.mkdir(filePath)
        self.pieces[filePath].append(content)

    def readContentFromFile(self, filePath: str) -> str:
        return "".join(self.pieces[filePath])
