function palindromePairs(words: string[]): number[][] {
    const mirrored = new Map(words.map((word, i) => [[...word].reverse().join(""), i]));
    function isPalindrome(word: string, left: number, right: number): boolean {
        for (; left < right; left++, right--) if (word[left] !== word[right]) return false;
        return true;
    }
    const pairs: number[][] = [];
    words.forEach((word, i) => {
        for (let cut = 0; cut <= word.length; cut++) {
            if (isPalindrome(word, cut, word.length - 1)) {
                const after = mirrored.get(word.slice(0, cut)) ?? i;
                if (after !== i) pairs.push([i, after]);
            }
            // With an empty left part, the other word finds this pair.
            if (cut > 0 && isPalindrome(word, 0, cut - 1)) {
                const before = mirrored.get(word.slice(cut));
                if (before !== undefined) pairs.push([before, i]);
            }
        }
    });
    return pairs;
}
