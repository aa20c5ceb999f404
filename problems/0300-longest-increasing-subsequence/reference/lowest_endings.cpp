class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        // endings[i] is the lowest value that ends an increasing subsequence of length i + 1.
        vector<int> endings;
        for (int number : nums) {
            auto place = lower_bound(endings.begin(), endings.end(), number);
            if (place == endings.end())
                endings.push_back(number);
            else
                *place = number;
        }
        return endings.size();
    }
};
