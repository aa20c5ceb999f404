class Solution {
public:
    void reorderList(ListNode* head) {
        // slow stops on the last node of the first half, which includes an odd middle node.
        ListNode *slow = head, *fast = head;
        while (fast->next && fast->next->next) {
            slow = slow->next;
            fast = fast->next->next;
        }
        ListNode *rest = slow->next, *back = nullptr;
        slow->next = nullptr;
        // Reverse the second half, so that it can be read from the end.
        while (rest) {
            ListNode* following = rest->next;
            rest->next = back;
            back = rest;
            rest = following;
        }
        // Take one node from each half in turn.
        ListNode* front = head;
        while (back) {
            ListNode *nextFront = front->next, *nextBack = back->next;
            front->next = back;
            back->next = nextFront;
            front = nextFront;
            back = nextBack;
        }
    }
};
