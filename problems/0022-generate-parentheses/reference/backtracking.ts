function generateParenthesis(n: number): string[] {
    const found: string[] = [];
    const text: string[] = [];
    // `unused` openers may still be written, and `unclosed` ones wait for a closer.
    function extend(unused: number, unclosed: number): void {
        if (unused === 0 && unclosed === 0) found.push(text.join(""));
        if (unused > 0) {
            text.push("(");
            extend(unused - 1, unclosed + 1);
            text.pop();
        }
        if (unclosed > 0) {
            text.push(")");
            extend(unused, unclosed - 1);
            text.pop();
        }
    }
    extend(n, 0);
    return found;
}
