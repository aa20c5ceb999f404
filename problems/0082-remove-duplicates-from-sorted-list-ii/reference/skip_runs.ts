function deleteDuplicates(head: ListNode | null): ListNode | null {
    const dummy = new ListNode(0, head);
    let kept = dummy;
    while (kept.next) {
        const first: ListNode = kept.next;
        let after = first.next;
        while (after && after.val === first.val) after = after.next;
        if (after === first.next) {
            kept = first;
        } else {
            // kept stays where it is, because the next run may have to go too.
            kept.next = after;
        }
    }
    return dummy.next;
}
