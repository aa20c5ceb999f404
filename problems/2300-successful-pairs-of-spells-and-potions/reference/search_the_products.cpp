class Solution {
public:
    vector<int> successfulPairs(vector<int>& spells, vector<int>& potions, long long success) {
        ranges::sort(potions);
        vector<int> counts;
        for (long long spell : spells) {  // 64 bits, for the product.
            auto firstWorking = ranges::partition_point(
                potions, [&](int potion) { return spell * potion < success; });
            counts.push_back(potions.end() - firstWorking);
        }
        return counts;
    }
};
