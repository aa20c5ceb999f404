function compress(chars: string[]): number {
    let read = 0;
    let written = 0;
    while (read < chars.length) {
        const symbol = chars[read];
        let count = 0;
        while (read < chars.length && chars[read] === symbol) {
            read++;
            count++;
        }
        // The code is no longer than the run, so it overwrites nothing unread.
        chars[written++] = symbol;
        if (count > 1) {
            for (const digit of String(count)) chars[written++] = digit;
        }
    }
    return written;
}
