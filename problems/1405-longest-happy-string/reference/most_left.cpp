class Solution {
public:
    string longestDiverseString(int a, int b, int c) {
        int left[] = {a, b, c};
        string result;
        while (true) {
            int best = -1;
            for (int i = 0; i < 3; i++) {
                if (left[i] == 0 || result.ends_with(string(2, 'a' + i))) continue;
                if (best < 0 || left[i] > left[best]) best = i;  // The likeliest to be left over.
            }
            if (best < 0) return result;
            result += 'a' + best;
            left[best]--;
        }
    }
};
