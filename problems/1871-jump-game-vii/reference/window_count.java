class Solution {
    public boolean canReach(String s, int minJump, int maxJump) {
        boolean[] reached = new boolean[s.length()];
        reached[0] = true;
        int sources = 0; // The reached indices from i - maxJump to i - minJump.
        for (int i = 1; i < s.length(); i++) {
            if (i >= minJump && reached[i - minJump]) sources++;
            if (i > maxJump && reached[i - maxJump - 1]) sources--;
            reached[i] = s.charAt(i) == '0' && sources > 0;
        }
        return reached[s.length() - 1];
    }
}
