class Solution {
public:
    vector<int> majorityElement(vector<int>& nums) {
        int first = 0, second = 1, firstVotes = 0, secondVotes = 0;
        for (int value : nums) {
            if (value == first) {
                firstVotes++;
            } else if (value == second) {
                secondVotes++;
            } else if (firstVotes == 0) {
                first = value;
                firstVotes = 1;
            } else if (secondVotes == 0) {
                second = value;
                secondVotes = 1;
            } else {  // Throw away three different values.
                firstVotes--;
                secondVotes--;
            }
        }
        vector<int> frequent;
        for (int candidate : {first, second}) {
            if (3 * count(nums.begin(), nums.end(), candidate) > ssize(nums)) {
                frequent.push_back(candidate);
            }
        }
        return frequent;
    }
};
