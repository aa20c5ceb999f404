function reverseKGroup(head: ListNode | null, k: number): ListNode | null {
    const dummy = new ListNode(0, head);
    let before = dummy;
    while (true) {
        const first: ListNode | null = before.next;
        let after: ListNode | null = first;
        for (let size = 0; size < k; size++) {
            if (!after) return dummy.next;
            after = after.next;
        }
        // Reversing onto the node after the group connects the group's far end at once.
        let done: ListNode | null = after,
            node: ListNode | null = first;
        while (node && node !== after) {
            const following: ListNode | null = node.next;
            node.next = done;
            done = node;
            node = following;
        }
        before.next = done;
        // The group's old first node is now its last.
        before = first!;
    }
}
