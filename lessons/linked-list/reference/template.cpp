class Solution {
public:
    ListNode* keepEven(ListNode* head) {
        ListNode dummy;
        ListNode* tail = &dummy;
        for (; head; head = head->next) {
            if (head->val % 2 == 0) {
                tail->next = head;
                tail = head;
            }
        }
        tail->next = nullptr;  // It may still point into the old list.
        return dummy.next;
    }
};
