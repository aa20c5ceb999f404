public class Solution extends VersionControl {
    public int firstBadVersion(int n) {
        int low = 1, high = n;
        while (low < high) {
            int middle = low + (high - low) / 2; // low + high could overflow.
            if (isBadVersion(middle)) {
                high = middle; // It may be the first.
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
