class Solution {
public:
    int singleNumber(vector<int>& nums) {
        unsigned lone = 0;
        for (int bit = 0; bit < 32; bit++) {
            unsigned count = 0;
            for (unsigned number : nums) {  // Unsigned, so that the sign is a bit like any other.
                count += (number >> bit) & 1;
            }
            lone |= (count % 3) << bit;  // The triples leave no remainder.
        }
        return lone;
    }
};
