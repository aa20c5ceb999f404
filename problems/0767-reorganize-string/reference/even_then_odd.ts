function reorganizeString(s: string): string {
    const counts = new Map<string, number>();
    for (const letter of s) counts.set(letter, (counts.get(letter) ?? 0) + 1);
    const groups = [...counts].sort((a, b) => b[1] - a[1]);
    if (groups[0][1] > Math.ceil(s.length / 2)) return "";
    const result = new Array<string>(s.length);
    let place = 0;
    for (const [letter, count] of groups) {
        for (let copy = 0; copy < count; copy++, place += 2) {
            if (place >= s.length) place = 1; // The even places are full.
            result[place] = letter;
        }
    }
    return result.join("");
}
