# verdict: wrong_answer
# hint: an empty first list does not mean that the others are empty

from __future__ import annotations

from itertools import zip_longest


def merge(first: ListNode | None, second: ListNode | None) -> ListNode | None:
    dummy = tail = ListNode()
    while first and second:
        if second.val < first.val:
            first, second = second, first
        tail.next = first
        tail, first = first, first.next
    tail.next = first or second
    return dummy.next


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        if not lists or not lists[0]:
            return None
        while len(lists) > 1:
            lists = [merge(first, second) for first, second in zip_longest(lists[::2], lists[1::2])]
        return lists[0] if lists else None
