class Solution {
public:
    bool canJump(vector<int>& nums) {
        int reach = 0;  // Every position up to here can be reached.
        for (int position = 0; position < (int)nums.size(); position++) {
            if (position > reach) {
                return false;
            }
            reach = max(reach, position + nums[position]);
        }
        return true;
    }
};
