function isAlienSorted(words: string[], order: string): boolean {
    const rank = Object.fromEntries([...order].map((letter, place) => [letter, place]));
    function inOrder(first: string, second: string): boolean {
        for (let i = 0; i < Math.min(first.length, second.length); i++) {
            if (first[i] !== second[i]) return rank[first[i]] < rank[second[i]];
        }
        return first.length <= second.length; // One is a prefix of the other.
    }
    return words.every((word, i) => i === 0 || inOrder(words[i - 1], word));
}
