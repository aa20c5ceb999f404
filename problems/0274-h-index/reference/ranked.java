class Solution {
    public int hIndex(int[] citations) {
        Arrays.sort(citations); // An int[] sorts only upwards, so read it from the end.
        int n = citations.length, h = 0;
        while (h < n && citations[n - 1 - h] >= h + 1) {
            h++;
        }
        return h;
    }
}
