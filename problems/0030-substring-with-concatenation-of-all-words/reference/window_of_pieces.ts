function findSubstring(s: string, words: string[]): number[] {
    const width = words[0].length;
    const wanted = new Map<string, number>();
    for (const word of words) wanted.set(word, (wanted.get(word) ?? 0) + 1);
    const starts: number[] = [];
    for (let offset = 0; offset < width; offset++) {
        const room = new Map(wanted); // How many more of each word the window can take.
        let start = offset;
        for (let end = offset + width; end <= s.length; end += width) {
            const piece = s.slice(end - width, end);
            room.set(piece, (room.get(piece) ?? 0) - 1);
            while (room.get(piece)! < 0) {
                const leaving = s.slice(start, start + width);
                room.set(leaving, room.get(leaving)! + 1);
                start += width;
            }
            if (end - start === width * words.length) starts.push(start);
        }
    }
    return starts;
}
