function isValid(s: string): boolean {
    // The top is the only closer that may come next.
    const expected: string[] = [];
    for (const bracket of s) {
        if (bracket === "(") expected.push(")");
        else if (bracket === "[") expected.push("]");
        else if (bracket === "{") expected.push("}");
        else if (expected.pop() !== bracket) return false;
    }
    return expected.length === 0;
}
