function fullJustify(words: string[], maxWidth: number): string[] {
    const lines: string[] = [];
    let start = 0;
    while (start < words.length) {
        // Each word already on the line needs a space after it.
        let end = start;
        let letters = 0;
        while (end < words.length && letters + words[end].length + (end - start) <= maxWidth) {
            letters += words[end++].length;
        }

        const gaps = end - start - 1;
        const spaces = end === words.length ? gaps : maxWidth - letters;
        let line = words[start];
        for (let gap = 0; gap < gaps; gap++) {
            const extra = gap < spaces % gaps ? 1 : 0;
            line += " ".repeat(Math.floor(spaces / gaps) + extra) + words[start + gap + 1];
        }
        lines.push(line.padEnd(maxWidth)); // Pads a lone word, or the last line.
        start = end;
    }
    return lines;
}
