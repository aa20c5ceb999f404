# verdict: time_limit or memory_limit
# hint: writing every place of a full tree doubles the work at each level

from __future__ import annotations


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        places, level = [root], [root]
        while any(level):
            level = [child for node in level for child in ((node.left, node.right) if node else (None, None))]
            places += level
        return " ".join(str(node.val) if node else "#" for node in places)

    def deserialize(self, data: str) -> TreeNode | None:
        places = [None if word == "#" else TreeNode(int(word)) for word in data.split()]
        for index, node in enumerate(places):
            if node:
                node.left, node.right = places[2 * index + 1], places[2 * index + 2]
        return places[0]
