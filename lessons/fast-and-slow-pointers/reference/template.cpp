class Solution {
public:
    int cycleStart(vector<int>& links) {
        int slow = links[0], fast = links[links[0]];
        while (slow != fast) {
            slow = links[slow];
            fast = links[links[fast]];
        }
        fast = 0;  // At one speed, they now meet where the cycle starts.
        while (slow != fast) {
            slow = links[slow];
            fast = links[fast];
        }
        return slow;
    }
};
