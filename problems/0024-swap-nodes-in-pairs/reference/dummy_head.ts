function swapPairs(head: ListNode | null): ListNode | null {
    const dummy = new ListNode(0, head); // So the first pair has a node before it too.
    let before = dummy;
    while (before.next?.next) {
        const first: ListNode = before.next;
        const second: ListNode = before.next.next;
        first.next = second.next;
        second.next = first;
        before.next = second;
        before = first;
    }
    return dummy.next;
}
