function strStr(haystack: string, needle: string): number {
    const border = new Array<number>(needle.length).fill(0);
    // How much of the needle matches after one more letter.
    function advance(matched: number, letter: string): number {
        while (matched > 0 && needle[matched] !== letter) matched = border[matched - 1];
        return needle[matched] === letter ? matched + 1 : 0;
    }

    for (let at = 1; at < needle.length; at++) border[at] = advance(border[at - 1], needle[at]);
    let matched = 0;
    for (let end = 0; end < haystack.length; end++) {
        matched = advance(matched, haystack[end]);
        if (matched === needle.length) return end + 1 - matched;
    }
    return -1;
}
