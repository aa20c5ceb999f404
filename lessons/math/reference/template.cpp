class Solution {
public:
    int greatestDivisor(int a, int b) {
        while (b) {
            a %= b;  // The new pair has the same common divisors.
            swap(a, b);
        }
        return a;
    }
};
