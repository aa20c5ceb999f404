function minRemoveToMakeValid(s: string): string {
    const kept = [...s];
    const opened: number[] = []; // The `(`s with no partner yet.
    for (let i = 0; i < s.length; i++) {
        if (s[i] === "(") opened.push(i);
        else if (s[i] === ")" && opened.pop() === undefined) kept[i] = "";
    }
    for (const i of opened) kept[i] = "";
    return kept.join("");
}
