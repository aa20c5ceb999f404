class Solution {
    public boolean canTraverseAllPairs(int[] nums) {
        int[] parent = new int[nums.length];
        Arrays.setAll(parent, i -> i);
        int groups = nums.length;
        Map<Integer, Integer> first = new HashMap<>(); // The first index that had each prime.
        for (int i = 0; i < nums.length; i++) {
            for (int rest = nums[i], prime = 2; rest > 1; prime++) {
                if (prime * prime > rest) prime = rest; // What is left is a prime.
                if (rest % prime != 0) continue;
                while (rest % prime == 0) rest /= prime;
                first.putIfAbsent(prime, i);
                int a = find(parent, i), b = find(parent, first.get(prime));
                if (a != b) groups--;
                parent[a] = b;
            }
        }
        return groups == 1;
    }

    private int find(int[] parent, int i) {
        while (parent[i] != i) {
            parent[i] = parent[parent[i]];
            i = parent[i];
        }
        return i;
    }
}
