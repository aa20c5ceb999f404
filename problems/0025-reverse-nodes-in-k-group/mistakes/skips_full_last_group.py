# verdict: wrong_answer
# hint: a group that ends exactly at the end of the list is full

from __future__ import annotations


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        dummy = before = ListNode(0, head)
        while before.next:
            first = before.next
            after: ListNode | None = first
            size = 0
            while after and size < k:
                after, size = after.next, size + 1
            if after is None:
                break
            node: ListNode | None = first
            done = after
            while node and node is not after:
                following = node.next
                node.next = done
                done, node = node, following
            before.next = done
            before = first
        return dummy.next
