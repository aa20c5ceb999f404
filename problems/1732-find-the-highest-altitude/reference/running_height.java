class Solution {
    public int largestAltitude(int[] gain) {
        // The start, at height 0, may be the highest point.
        int height = 0, highest = 0;
        for (int change : gain) {
            height += change;
            highest = Math.max(highest, height);
        }
        return highest;
    }
}
