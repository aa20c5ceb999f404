class Solution {
public:
    bool mergeTriplets(vector<vector<int>>& triplets, vector<int>& target) {
        vector<int> merged(3);
        for (const auto& triplet : triplets) {
            if (triplet[0] > target[0] || triplet[1] > target[1] || triplet[2] > target[2]) {
                continue;  // A value that is too high never comes down.
            }
            for (int place = 0; place < 3; place++) {
                merged[place] = max(merged[place], triplet[place]);
            }
        }
        return merged == target;
    }
};
