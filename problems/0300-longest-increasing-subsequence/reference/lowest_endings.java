class Solution {
    public int lengthOfLIS(int[] nums) {
        // endings[i] is the lowest value that ends an increasing subsequence of length i + 1.
        List<Integer> endings = new ArrayList<>();
        for (int number : nums) {
            int length = Collections.binarySearch(endings, number);
            // For a missing value, the search returns -(insertion point) - 1.
            if (length < 0) length = -length - 1;
            if (length == endings.size())
                endings.add(number);
            else
                endings.set(length, number);
        }
        return endings.size();
    }
}
