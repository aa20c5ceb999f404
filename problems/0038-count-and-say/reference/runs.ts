function countAndSay(n: number): string {
    let term = "1";
    for (let step = 1; step < n; step++) {
        const pieces: string[] = [];
        for (let start = 0, end = 0; start < term.length; start = end) {
            while (term[end] === term[start]) end++; // Just past this run.
            pieces.push(`${end - start}${term[start]}`);
        }
        term = pieces.join("");
    }
    return term;
}
