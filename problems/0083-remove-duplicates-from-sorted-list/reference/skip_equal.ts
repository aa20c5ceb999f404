function deleteDuplicates(head: ListNode | null): ListNode | null {
    for (let node = head; node; node = node.next) {
        while (node.next?.val === node.val) node.next = node.next.next; // There may be several.
    }
    return head;
}
