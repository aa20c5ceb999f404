class Solution {
public:
    ListNode* deleteMiddle(ListNode* head) {
        // Starting one node early leaves slow just before the middle.
        ListNode dummy(0, head);
        ListNode *slow = &dummy, *fast = head;
        while (fast && fast->next) {
            slow = slow->next;
            fast = fast->next->next;
        }
        slow->next = slow->next->next;
        return dummy.next;
    }
};
