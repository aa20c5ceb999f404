class Solution {
    public List<List<Integer>> findDifference(int[] nums1, int[] nums2) {
        // A set drops the repeats, and makes each look-up quick.
        Set<Integer> first = new HashSet<>(), second = new HashSet<>();
        for (int value : nums1) first.add(value);
        for (int value : nums2) second.add(value);
        return List.of(difference(first, second), difference(second, first));
    }

    private List<Integer> difference(Set<Integer> these, Set<Integer> those) {
        return these.stream().filter(value -> !those.contains(value)).toList();
    }
}
