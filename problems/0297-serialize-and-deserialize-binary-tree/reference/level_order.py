"""The same idea breadth first, with no recursion. O(n)."""

from __future__ import annotations


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        places = [root]
        for node in places:
            if node:
                places += [node.left, node.right]
        return " ".join(str(node.val) if node else "#" for node in places)

    def deserialize(self, data: str) -> TreeNode | None:
        places = [None if word == "#" else TreeNode(int(word)) for word in data.split()]
        children = iter(places[1:])
        for node in places:
            if node:
                node.left, node.right = next(children), next(children)
        return places[0]
