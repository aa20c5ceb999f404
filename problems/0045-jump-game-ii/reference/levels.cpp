class Solution {
public:
    int jump(vector<int>& nums) {
        // The positions from first to last need exactly this many jumps.
        int first = 0, last = 0, jumps = 0;
        while (last < (int)nums.size() - 1) {
            int reach = 0;
            for (int at = first; at <= last; at++) {
                reach = max(reach, at + nums[at]);
            }
            first = last + 1;
            last = reach;
            jumps++;
        }
        return jumps;
    }
};
