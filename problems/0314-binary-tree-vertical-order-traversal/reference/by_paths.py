from __future__ import annotations


class Solution:
    def verticalOrder(self, root: TreeNode | None) -> list[list[int]]:
        found = [("", root)] if root else []
        for path, node in found:
            found += [(path + side, child) for side, child in (("l", node.left), ("r", node.right)) if child]
        cols = [path.count("r") - path.count("l") for path, _ in found]
        return [[node.val for (_, node), at in zip(found, cols) if at == col] for col in sorted(set(cols))]
