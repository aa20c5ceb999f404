function pairSum(head: ListNode | null): number {
    let slow = head,
        fast = head,
        back: ListNode | null = null;
    while (slow && fast) {
        // fast moves first, before the link under slow is turned round.
        fast = fast.next!.next;
        const following: ListNode | null = slow.next;
        slow.next = back;
        back = slow;
        slow = following;
    }
    let best = 0;
    for (; back && slow; back = back.next, slow = slow.next)
        best = Math.max(best, back.val + slow.val);
    return best;
}
