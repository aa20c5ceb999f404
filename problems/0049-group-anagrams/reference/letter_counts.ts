function groupAnagrams(strs: string[]): string[][] {
    const groups = new Map<string, string[]>();
    for (const word of strs) {
        const counts: number[] = new Array(26).fill(0);
        for (const letter of word) counts[letter.charCodeAt(0) - 97]++;
        // An array is compared by its identity, so the key is the counts as text.
        const key = counts.join(",");
        if (!groups.has(key)) groups.set(key, []);
        groups.get(key)!.push(word);
    }
    return [...groups.values()];
}
