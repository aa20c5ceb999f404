class Solution {
    public int[] successfulPairs(int[] spells, int[] potions, long success) {
        Arrays.sort(potions);
        int[] counts = new int[spells.length];
        for (int i = 0; i < spells.length; i++) {
            int low = 0, high = potions.length; // Find the first potion that works.
            while (low < high) {
                int middle = low + (high - low) / 2;
                if ((long) spells[i] * potions[middle] < success) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            counts[i] = potions.length - low;
        }
        return counts;
    }
}
