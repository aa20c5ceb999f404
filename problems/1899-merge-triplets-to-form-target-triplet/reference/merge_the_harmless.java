class Solution {
    public boolean mergeTriplets(int[][] triplets, int[] target) {
        int[] merged = new int[3];
        for (int[] triplet : triplets) {
            if (triplet[0] > target[0] || triplet[1] > target[1] || triplet[2] > target[2]) {
                continue; // A value that is too high never comes down.
            }
            for (int place = 0; place < 3; place++) {
                merged[place] = Math.max(merged[place], triplet[place]);
            }
        }
        return Arrays.equals(merged, target);
    }
}
