function reorderList(head: ListNode | null): void {
    // slow stops on the last node of the first half, which includes an odd middle node.
    let slow = head!,
        fast = head!;
    while (fast.next && fast.next.next) {
        slow = slow.next!;
        fast = fast.next.next;
    }
    let rest = slow.next,
        back: ListNode | null = null;
    slow.next = null;
    // Reverse the second half, so that it can be read from the end.
    while (rest) {
        const following: ListNode | null = rest.next;
        rest.next = back;
        back = rest;
        rest = following;
    }
    // Take one node from each half in turn.
    let front = head;
    while (front && back) {
        const nextFront: ListNode | null = front.next;
        const nextBack: ListNode | null = back.next;
        front.next = back;
        back.next = nextFront;
        front = nextFront;
        back = nextBack;
    }
}
