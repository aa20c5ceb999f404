class Solution {
public:
    vector<bool> kidsWithCandies(vector<int>& candies, int extraCandies) {
        int most = ranges::max(candies);
        vector<bool> answers;
        for (int count : candies) {
            answers.push_back(count + extraCandies >= most);  // A tie counts.
        }
        return answers;
    }
};
