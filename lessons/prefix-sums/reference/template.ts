function rangeSums(nums: number[], queries: number[][]): number[] {
    const prefix = [0]; // prefix[i] is the sum of the first i elements.
    for (const value of nums) {
        prefix.push(prefix[prefix.length - 1] + value);
    }
    return queries.map(([left, right]) => prefix[right + 1] - prefix[left]);
}
