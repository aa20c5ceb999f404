class Solution {
    public int countPrimes(int n) {
        boolean[] isCrossed = new boolean[n];
        for (int p = 2; p * p < n; p++) {
            if (isCrossed[p]) continue;
            // Smaller multiples have a smaller factor.
            for (int multiple = p * p; multiple < n; multiple += p) isCrossed[multiple] = true;
        }
        int count = 0;
        for (int number = 2; number < n; number++) {
            if (!isCrossed[number]) count++;
        }
        return count;
    }
}
