class Solution {
public:
    bool canReach(string s, int minJump, int maxJump) {
        vector<bool> reached(s.size());
        reached[0] = true;
        int sources = 0;  // The reached indices from i - maxJump to i - minJump.
        for (int i = 1; i < ssize(s); i++) {
            if (i >= minJump && reached[i - minJump]) sources++;
            if (i > maxJump && reached[i - maxJump - 1]) sources--;
            reached[i] = s[i] == '0' && sources > 0;
        }
        return reached.back();
    }
};
