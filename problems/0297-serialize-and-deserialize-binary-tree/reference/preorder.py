"""The reader mirrors the writer, and both share one stream of words. O(n)."""

from __future__ import annotations


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        words = []

        def write(node: TreeNode | None) -> None:
            if node is None:
                words.append("#")
                return
            words.append(str(node.val))
            write(node.left)
            write(node.right)

        write(root)
        return " ".join(words)

    def deserialize(self, data: str) -> TreeNode | None:
        words = iter(data.split())

        def read() -> TreeNode | None:
            word = next(words)
            if word == "#":
                return None
            return TreeNode(int(word), read(), read())

        return read()
