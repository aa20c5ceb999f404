function majorityElement(nums: number[]): number[] {
    let [first, second, firstVotes, secondVotes] = [0, 1, 0, 0];
    for (const value of nums) {
        if (value === first) {
            firstVotes++;
        } else if (value === second) {
            secondVotes++;
        } else if (firstVotes === 0) {
            [first, firstVotes] = [value, 1];
        } else if (secondVotes === 0) {
            [second, secondVotes] = [value, 1];
        } else {
            // Throw away three different values.
            firstVotes--;
            secondVotes--;
        }
    }
    const count = (it: number) => nums.reduce((sum, value) => sum + Number(value === it), 0);
    return [first, second].filter((it) => 3 * count(it) > nums.length);
}
