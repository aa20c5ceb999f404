function merge(nums1: number[], m: number, nums2: number[], n: number): void {
    // Once nums2 is used up, the rest of nums1 is already in place.
    while (n > 0) {
        if (m > 0 && nums1[m - 1] > nums2[n - 1]) {
            nums1[m + n - 1] = nums1[m - 1];
            m--;
        } else {
            nums1[m + n - 1] = nums2[n - 1];
            n--;
        }
    }
}
