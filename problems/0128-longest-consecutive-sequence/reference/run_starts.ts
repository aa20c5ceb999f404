function longestConsecutive(nums: number[]): number {
    const present = new Set(nums);
    let longest = 0;
    for (const start of present) {
        // A number with a predecessor is counted as part of an earlier start's run.
        if (present.has(start - 1)) continue;
        let length = 1;
        while (present.has(start + length)) length++;
        longest = Math.max(longest, length);
    }
    return longest;
}
