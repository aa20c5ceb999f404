function majorityElement(nums: number[]): number {
    let candidate = 0;
    let lead = 0;
    for (const number of nums) {
        if (lead === 0) candidate = number; // Everything so far has cancelled.
        lead += number === candidate ? 1 : -1;
    }
    return candidate;
}
