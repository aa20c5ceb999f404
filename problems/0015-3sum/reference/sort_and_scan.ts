function threeSum(nums: number[]): number[][] {
    nums.sort((a, b) => a - b);
    const triples: number[][] = [];
    for (let first = 0; first < nums.length && nums[first] <= 0; first++) {
        // The previous copy has already found every triple that starts with this value.
        if (first > 0 && nums[first] === nums[first - 1]) continue;
        let left = first + 1,
            right = nums.length - 1;
        while (left < right) {
            const total = nums[first] + nums[left] + nums[right];
            if (total < 0) {
                left++;
            } else if (total > 0) {
                right--;
            } else {
                triples.push([nums[first], nums[left], nums[right]]);
                left++;
                // The same second value would give the same triple.
                while (left < right && nums[left] === nums[left - 1]) left++;
            }
        }
    }
    return triples;
}
