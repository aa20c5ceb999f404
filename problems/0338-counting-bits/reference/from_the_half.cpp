class Solution {
public:
    vector<int> countBits(int n) {
        vector<int> counts(n + 1);
        for (int number = 1; number <= n; number++) {
            counts[number] =
                counts[number >> 1] + (number & 1);  // All but the last bit, and the last.
        }
        return counts;
    }
};
