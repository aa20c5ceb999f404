class Solution {
public:
    int climbStairs(int n) {
        // The ways to reach the step below and the current step, starting with steps 0 and 1.
        int below = 1, here = 1;
        for (int step = 1; step < n; step++) {
            int next = below + here;
            below = here;
            here = next;
        }
        return here;
    }
};
