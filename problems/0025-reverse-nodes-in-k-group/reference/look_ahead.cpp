class Solution {
public:
    ListNode* reverseKGroup(ListNode* head, int k) {
        ListNode dummy(0, head);
        ListNode* before = &dummy;
        while (true) {
            ListNode *first = before->next, *after = first;
            for (int size = 0; size < k; size++) {
                if (!after) return dummy.next;
                after = after->next;
            }
            // Reversing onto the node after the group connects the group's far end at once.
            ListNode *done = after, *node = first;
            while (node != after) {
                ListNode* following = node->next;
                node->next = done;
                done = node;
                node = following;
            }
            before->next = done;
            // The group's old first node is now its last.
            before = first;
        }
    }
};
