function mergeSort(nums: number[]): number[] {
    if (nums.length <= 1) return nums;
    const middle = nums.length >> 1;
    const [left, right] = [mergeSort(nums.slice(0, middle)), mergeSort(nums.slice(middle))];
    const merged: number[] = [];
    let [i, j] = [0, 0];
    while (i < left.length && j < right.length) {
        // Ties go left, which keeps equal items in their order.
        merged.push(left[i] <= right[j] ? left[i++] : right[j++]);
    }
    return merged.concat(left.slice(i), right.slice(j));
}
