function removeStars(s: string): string {
    // The top is the nearest letter that has not been removed.
    const kept: string[] = [];
    for (const symbol of s) {
        if (symbol === "*") kept.pop();
        else kept.push(symbol);
    }
    return kept.join("");
}
