function removeNthFromEnd(head: ListNode | null, n: number): ListNode | null {
    // The dummy gives the head a node before it, in case the head is the one to go.
    const dummy = new ListNode(0, head);
    let behind = dummy,
        ahead = head;
    for (let i = 0; i < n; i++) ahead = ahead!.next;
    while (ahead) {
        ahead = ahead.next;
        behind = behind.next!;
    }
    behind.next = behind.next!.next;
    return dummy.next;
}
