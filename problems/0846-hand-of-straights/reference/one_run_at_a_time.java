class Solution {
    public boolean isNStraightHand(int[] hand, int groupSize) {
        Map<Integer, Integer> left = new HashMap<>();
        for (int card : hand) {
            left.merge(card, 1, Integer::sum);
        }
        Arrays.sort(hand);
        for (int first : hand) {
            if (left.get(first) == 0) {
                continue;
            }
            // It is the smallest unused card, so it must begin a run.
            for (int card = first; card < first + groupSize; card++) {
                if (left.getOrDefault(card, 0) == 0) {
                    return false;
                }
                left.merge(card, -1, Integer::sum);
            }
        }
        return true;
    }
}
