# for: removeZeroSumSublists(head: ListNode) -> ListNode

from __future__ import annotations

from itertools import accumulate


def values_of(node: ListNode | None) -> list[int]:
    values = []
    while node is not None:
        values.append(node.val)
        node = node.next
    return values


def check(head: ListNode | None, expected: ListNode | None, actual: ListNode | None) -> str | None:
    original, kept = values_of(head), values_of(actual)
    kept_sums = list(accumulate(kept, initial=0))
    first_seen: dict[int, int] = {}
    for end, total in enumerate(kept_sums):
        start = first_seen.setdefault(total, end)
        if start != end:
            return f"the answer's nodes {start} to {end - 1} still sum to 0"
    # Deletions leave gaps that sum to 0, so a kept node has the same sum before it in both lists.
    unread = zip(accumulate(original, initial=0), original)
    for position, value in enumerate(kept):
        if (kept_sums[position], value) not in unread:
            return f"no deletions of runs that sum to 0 bring {value} to position {position}"
    if sum(kept) != sum(original):
        return f"the nodes deleted from the end sum to {sum(original) - sum(kept)}, not 0"
    return None
