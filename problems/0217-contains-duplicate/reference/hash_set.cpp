class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        unordered_set<int> seen;
        for (int number : nums) {
            // The second half of insert's result is false if the number was there already.
            if (!seen.insert(number).second) return true;
        }
        return false;
    }
};
