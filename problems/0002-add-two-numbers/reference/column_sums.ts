function addTwoNumbers(l1: ListNode | null, l2: ListNode | null): ListNode | null {
    const dummy = new ListNode();
    let tail = dummy,
        carry = 0;
    // A carry out of the last column needs a node of its own.
    while (l1 || l2 || carry > 0) {
        const total = carry + (l1?.val ?? 0) + (l2?.val ?? 0);
        tail.next = new ListNode(total % 10);
        tail = tail.next;
        carry = Math.floor(total / 10);
        l1 = l1?.next ?? null;
        l2 = l2?.next ?? null;
    }
    return dummy.next;
}
