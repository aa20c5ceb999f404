class Solution {
public:
    int reverse(int x) {
        int result = 0;
        while (x != 0) {
            if (abs(result) > INT_MAX / 10) {
                return 0;  // One more digit would overflow.
            }
            result = result * 10 + x % 10;  // A negative x gives negative digits.
            x /= 10;
        }
        return result;
    }
};
