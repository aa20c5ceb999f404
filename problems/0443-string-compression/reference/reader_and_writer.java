class Solution {
    public int compress(char[] chars) {
        int read = 0, written = 0;
        while (read < chars.length) {
            char symbol = chars[read];
            int count = 0;
            while (read < chars.length && chars[read] == symbol) {
                read++;
                count++;
            }
            // The code is no longer than the run, so it overwrites nothing unread.
            chars[written++] = symbol;
            if (count > 1) {
                for (char digit : String.valueOf(count).toCharArray()) {
                    chars[written++] = digit;
                }
            }
        }
        return written;
    }
}
