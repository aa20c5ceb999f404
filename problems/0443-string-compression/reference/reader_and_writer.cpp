class Solution {
public:
    int compress(vector<char>& chars) {
        int n = chars.size(), read = 0, written = 0;
        while (read < n) {
            char symbol = chars[read];
            int count = 0;
            while (read < n && chars[read] == symbol) {
                read++;
                count++;
            }
            // The code is no longer than the run, so it overwrites nothing unread.
            chars[written++] = symbol;
            if (count > 1) {
                for (char digit : to_string(count)) {
                    chars[written++] = digit;
                }
            }
        }
        return written;
    }
};
