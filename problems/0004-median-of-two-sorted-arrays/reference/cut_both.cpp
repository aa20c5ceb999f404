class Solution {
public:
    double findMedianSortedArrays(vector<int>& nums1, vector<int>& nums2) {
        // Searching the shorter array keeps the other cut inside its array.
        if (nums1.size() > nums2.size()) {
            return findMedianSortedArrays(nums2, nums1);
        }
        int m = nums1.size(), n = nums2.size(), half = (m + n) / 2;
        int low = 0, high = m;
        while (low < high) {
            int taken = (low + high) / 2;
            if (nums1[taken] < nums2[half - taken - 1]) {
                low = taken + 1;  // Too few come from the shorter array.
            } else {
                high = taken;
            }
        }

        int i = low, j = half - low;  // The lower half has i of nums1 and j of nums2.
        int below = max(i > 0 ? nums1[i - 1] : INT_MIN, j > 0 ? nums2[j - 1] : INT_MIN);
        int above = min(i < m ? nums1[i] : INT_MAX, j < n ? nums2[j] : INT_MAX);
        return (m + n) % 2 == 1 ? above : (below + above) / 2.0;
    }
};
