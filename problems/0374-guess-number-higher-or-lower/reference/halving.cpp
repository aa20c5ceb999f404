class Solution {
public:
    int guessNumber(int n) {
        int low = 1, high = n;
        while (true) {
            int middle = low + (high - low) / 2;  // low + high could overflow.
            int reply = guess(middle);
            if (reply == 0) {
                return middle;
            }
            if (reply > 0) {
                low = middle + 1;  // The secret is higher.
            } else {
                high = middle - 1;
            }
        }
    }
};
