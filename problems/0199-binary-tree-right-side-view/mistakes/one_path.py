# verdict: wrong_answer
# hint: the left subtree shows below the end of the right one

from __future__ import annotations


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        view = []
        level = [root] if root else []
        while level:
            view.append(level[-1].val)
            level = [child for node in level for child in (node.right or node.left,) if child]
        return view
