function longestDiverseString(a: number, b: number, c: number): string {
    const left: Record<string, number> = { a, b, c };
    const result: string[] = [];
    while (true) {
        const allowed = ["a", "b", "c"].filter(
            (x) => left[x] > 0 && (result.at(-1) !== x || result.at(-2) !== x),
        );
        if (allowed.length === 0) return result.join("");
        // The one with the most copies is the likeliest to be left over.
        const [letter] = allowed.sort((x, y) => left[y] - left[x]);
        result.push(letter);
        left[letter]--;
    }
}
