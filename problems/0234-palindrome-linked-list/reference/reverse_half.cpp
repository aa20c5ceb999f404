class Solution {
public:
    bool isPalindrome(ListNode* head) {
        ListNode* slow = head;
        for (ListNode* fast = head; fast && fast->next; fast = fast->next->next) slow = slow->next;
        ListNode* back = nullptr;  // The second half, reversed.
        while (slow) {
            ListNode* after = slow->next;
            slow->next = back;
            back = slow;
            slow = after;
        }
        for (; back; head = head->next, back = back->next) {
            if (head->val != back->val) return false;
        }
        return true;
    }
};
