class Solution {
    private record Cell(int sum, int row, int column) {}

    public List<List<Integer>> kSmallestPairs(int[] nums1, int[] nums2, int k) {
        // The heap has the first unused pair of each row.
        PriorityQueue<Cell> heap = new PriorityQueue<>(Comparator.comparingInt(Cell::sum));
        for (int row = 0; row < Math.min(k, nums1.length); row++) {
            heap.add(new Cell(nums1[row] + nums2[0], row, 0));
        }
        List<List<Integer>> pairs = new ArrayList<>();
        while (pairs.size() < k) {
            Cell cell = heap.poll();
            int row = cell.row(), column = cell.column();
            pairs.add(List.of(nums1[row], nums2[column]));
            if (column + 1 < nums2.length) {
                heap.add(new Cell(nums1[row] + nums2[column + 1], row, column + 1));
            }
        }
        return pairs;
    }
}
