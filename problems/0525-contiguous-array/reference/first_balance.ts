function findMaxLength(nums: number[]): number {
    const first = new Map([[0, -1]]); // Where each balance first occurred.
    let [balance, longest] = [0, 0];
    nums.forEach((number, i) => {
        balance += number === 1 ? 1 : -1;
        if (!first.has(balance)) first.set(balance, i);
        longest = Math.max(longest, i - first.get(balance)!);
    });
    return longest;
}
