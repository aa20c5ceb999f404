function containsDuplicate(nums: number[]): boolean {
    const seen = new Set<number>();
    for (const number of nums) {
        // The set holds exactly the numbers to the left of this one.
        if (seen.has(number)) return true;
        seen.add(number);
    }
    return false;
}
