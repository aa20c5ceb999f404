function sortList(head: ListNode | null): ListNode | null {
    if (!head || !head.next) return head;
    // The head start stops slow before the middle, so two nodes split into one and one.
    let slow = head,
        fast = head.next.next;
    while (fast && fast.next) {
        slow = slow.next!;
        fast = fast.next.next;
    }
    const back = slow.next;
    slow.next = null;
    let first = sortList(head),
        second = sortList(back);
    const dummy = new ListNode();
    let tail = dummy;
    while (first && second) {
        if (first.val <= second.val) {
            tail.next = first;
            first = first.next;
        } else {
            tail.next = second;
            second = second.next;
        }
        tail = tail.next;
    }
    tail.next = first ?? second;
    return dummy.next;
}
