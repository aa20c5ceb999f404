function reverseBetween(head: ListNode | null, left: number, right: number): ListNode | null {
    const dummy = new ListNode(0, head);
    let before = dummy;
    for (let i = 1; i < left; i++) before = before.next!;
    // The part's first node ends up last, and always leads to the untouched rest.
    const tail = before.next!;
    for (let i = left; i < right; i++) {
        const moved = tail.next!;
        tail.next = moved.next;
        moved.next = before.next;
        before.next = moved;
    }
    return dummy.next;
}
