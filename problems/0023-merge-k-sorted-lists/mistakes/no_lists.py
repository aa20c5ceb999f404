# verdict: runtime_error
# hint: there may be no lists at all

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
        while len(lists) > 1:
            lists = [merge(first, second) for first, second in zip_longest(lists[::2], lists[1::2])]
        return lists[0]
