function encode(strs: string[]): string {
    return strs.map((text) => `${text.length}#${text}`).join("");
}

function decode(s: string): string[] {
    const strs: string[] = [];
    let position = 0;
    while (position < s.length) {
        // Only digits lie before the next mark. The string after it is taken unread.
        const mark = s.indexOf("#", position);
        const end = mark + 1 + Number(s.slice(position, mark));
        strs.push(s.slice(mark + 1, end));
        position = end;
    }
    return strs;
}
