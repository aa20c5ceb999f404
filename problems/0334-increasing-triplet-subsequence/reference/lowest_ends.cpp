class Solution {
public:
    bool increasingTriplet(vector<int>& nums) {
        int lowest = INT_MAX;
        int lowestSecond = INT_MAX;  // The lowest that has a smaller one before it.
        for (int number : nums) {
            if (number <= lowest) {
                lowest = number;
            } else if (number <= lowestSecond) {
                lowestSecond = number;
            } else {
                return true;
            }
        }
        return false;
    }
};
