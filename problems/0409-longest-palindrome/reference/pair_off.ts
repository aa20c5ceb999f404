function longestPalindrome(s: string): number {
    const unpaired = new Set<string>();
    let length = 0;
    for (const letter of s) {
        if (unpaired.delete(letter)) length += 2;
        else unpaired.add(letter);
    }
    return length + Math.min(1, unpaired.size); // One spare letter fits in the middle.
}
