function maxVowels(s: string, k: number): number {
    const vowels = new Set("aeiou");
    let count = 0;
    let best = 0;
    for (let end = 0; end < s.length; end++) {
        if (vowels.has(s[end])) count++;
        if (end >= k && vowels.has(s[end - k])) count--; // That letter has just left the window.
        best = Math.max(best, count);
    }
    return best;
}
