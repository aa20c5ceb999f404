function decodeString(s: string): string {
    // For each open bracket, the text before it and its count.
    const outer: [string, number][] = [];
    let text = "";
    let count = 0;
    for (const symbol of s) {
        if (symbol >= "0" && symbol <= "9") {
            count = count * 10 + Number(symbol);
        } else if (symbol === "[") {
            outer.push([text, count]);
            text = "";
            count = 0;
        } else if (symbol === "]") {
            const [before, times] = outer.pop()!;
            text = before + text.repeat(times);
        } else {
            text += symbol;
        }
    }
    return text;
}
