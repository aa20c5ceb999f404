class Solution {
public:
    ListNode* rotateRight(ListNode* head, int k) {
        if (!head) return nullptr;
        ListNode* tail = head;
        int length = 1;
        while (tail->next) {
            tail = tail->next;
            length++;
        }
        tail->next = head;
        // A rotation by the whole length changes nothing, so only the remainder matters.
        for (int i = 0; i < length - k % length; i++) tail = tail->next;
        head = tail->next;
        tail->next = nullptr;
        return head;
    }
};
