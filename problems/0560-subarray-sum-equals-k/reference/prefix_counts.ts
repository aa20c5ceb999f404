function subarraySum(nums: number[], k: number): number {
    // How often each prefix sum has occurred. The empty prefix has the sum 0.
    const seen = new Map([[0, 1]]);
    let [total, count] = [0, 0];
    for (const value of nums) {
        total += value;
        count += seen.get(total - k) ?? 0;
        seen.set(total, (seen.get(total) ?? 0) + 1);
    }
    return count;
}
