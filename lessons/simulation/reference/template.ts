function runLengths(nums: number[]): number[] {
    const lengths: number[] = [];
    let start = 0;
    // One turn deals with one whole group.
    while (start < nums.length) {
        let end = start;
        while (end < nums.length && nums[end] === nums[start]) end++;
        lengths.push(end - start);
        start = end;
    }
    return lengths;
}
