class Solution {
    public double findMedianSortedArrays(int[] nums1, int[] nums2) {
        // Searching the shorter array keeps the other cut inside its array.
        if (nums1.length > nums2.length) {
            return findMedianSortedArrays(nums2, nums1);
        }
        int m = nums1.length, n = nums2.length, half = (m + n) / 2;
        int low = 0, high = m;
        while (low < high) {
            int taken = (low + high) / 2;
            if (nums1[taken] < nums2[half - taken - 1]) {
                low = taken + 1; // Too few come from the shorter array.
            } else {
                high = taken;
            }
        }

        int i = low, j = half - low; // The lower half has i of nums1 and j of nums2.
        int below = Math.max(
            i > 0 ? nums1[i - 1] : Integer.MIN_VALUE, j > 0 ? nums2[j - 1] : Integer.MIN_VALUE);
        int above =
            Math.min(i < m ? nums1[i] : Integer.MAX_VALUE, j < n ? nums2[j] : Integer.MAX_VALUE);
        return (m + n) % 2 == 1 ? above : (below + above) / 2.0;
    }
}
