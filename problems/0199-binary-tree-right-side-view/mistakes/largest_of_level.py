# verdict: wrong_answer
# hint: the visible node is the rightmost, whatever its value

from __future__ import annotations


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        view = []
        level = [root] if root else []
        while level:
            view.append(max(node.val for node in level))
            level = [child for node in level for child in (node.left, node.right) if child]
        return view
