function deleteMiddle(head: ListNode | null): ListNode | null {
    // Starting one node early leaves slow just before the middle.
    const dummy = new ListNode(0, head);
    let slow = dummy,
        fast = head;
    while (fast && fast.next) {
        slow = slow.next!;
        fast = fast.next.next;
    }
    slow.next = slow.next!.next;
    return dummy.next;
}
