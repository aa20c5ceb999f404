class Solution {
public:
    int romanToInt(string s) {
        unordered_map<char, int> worth = {{'I', 1},   {'V', 5},   {'X', 10},  {'L', 50},
                                          {'C', 100}, {'D', 500}, {'M', 1000}};
        int total = 0;
        int after = 0;  // The value of the symbol to the right.
        for (int i = s.size() - 1; i >= 0; i--) {
            int value = worth[s[i]];
            total += value < after ? -value : value;
            after = value;
        }
        return total;
    }
};
