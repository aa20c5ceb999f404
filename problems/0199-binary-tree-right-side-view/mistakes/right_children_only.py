# verdict: wrong_answer
# hint: a left child is visible when nothing is to its right

from __future__ import annotations


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        view = []
        level = [root] if root else []
        while level:
            view.append(level[-1].val)
            level = [child for node in level for child in (node.right,) if child]
        return view
