function checkInclusion(s1: string, s2: string): boolean {
    const slot = (letter: string) => letter.charCodeAt(0) - "a".charCodeAt(0);
    const wanted = new Array<number>(26).fill(0);
    const window = new Array<number>(26).fill(0);
    for (const letter of s1) wanted[slot(letter)]++;
    for (let end = 0; end < s2.length; end++) {
        window[slot(s2[end])]++;
        // Keep the window as long as s1.
        if (end >= s1.length) window[slot(s2[end - s1.length])]--;
        if (window.every((count, index) => count === wanted[index])) return true;
    }
    return false;
}
