class Solution {
public:
    int countPrimes(int n) {
        if (n <= 2) return 0;
        vector<char> isPrime(n, true);
        for (int p = 2; p * p < n; p++) {
            if (!isPrime[p]) continue;
            // Smaller multiples have a smaller factor.
            for (int multiple = p * p; multiple < n; multiple += p) isPrime[multiple] = false;
        }
        return count(isPrime.begin() + 2, isPrime.end(), true);
    }
};
