function customSortString(order: string, s: string): string {
    // A Map keeps its keys in the order in which they were first set.
    const counts = new Map([...order].map((letter) => [letter, 0]));
    for (const letter of s) counts.set(letter, (counts.get(letter) ?? 0) + 1);
    return [...counts].map(([letter, count]) => letter.repeat(count)).join("");
}
