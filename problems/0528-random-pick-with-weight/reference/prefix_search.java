class Solution {
    private final int[] ends; // Index i owns the w[i] tickets just below ends[i].
    private final Random random = new Random();

    public Solution(int[] w) {
        ends = w.clone();
        for (int i = 1; i < ends.length; i++) ends[i] += ends[i - 1];
    }

    public int pickIndex() {
        int ticket = random.nextInt(ends[ends.length - 1]), low = 0, high = ends.length - 1;
        while (low < high) {
            int middle = (low + high) / 2;
            if (ends[middle] > ticket)
                high = middle;
            else
                low = middle + 1;
        }
        return low;
    }
}
