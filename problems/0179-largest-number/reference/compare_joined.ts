function largestNumber(nums: number[]): string {
    // The greater joining goes first.
    const words = nums.map(String).sort((a, b) => (a + b === b + a ? 0 : a + b > b + a ? -1 : 1));
    return words[0] === "0" ? "0" : words.join("");
}
