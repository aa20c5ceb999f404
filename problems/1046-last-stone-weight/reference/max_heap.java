class Solution {
    public int lastStoneWeight(int[] stones) {
        // Reversed, so that the heaviest is on top.
        PriorityQueue<Integer> heap = new PriorityQueue<>(Comparator.reverseOrder());
        for (int stone : stones) {
            heap.add(stone);
        }
        while (heap.size() > 1) {
            int heaviest = heap.poll(), second = heap.poll();
            if (heaviest > second) {
                heap.add(heaviest - second);
            }
        }
        return heap.isEmpty() ? 0 : heap.peek();
    }
}
