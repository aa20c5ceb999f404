class Solution {
public:
    int maximumSwap(int num) {
        string digits = to_string(num);
        int greatest = digits.size() - 1;
        pair<int, int> best;
        for (int at = greatest; at >= 0; at--) {
            if (digits[at] > digits[greatest])
                greatest = at;  // Of equal digits, the rightmost is kept.
            if (digits[at] < digits[greatest]) best = {at, greatest};
        }
        swap(digits[best.first], digits[best.second]);
        return stoi(digits);
    }
};
