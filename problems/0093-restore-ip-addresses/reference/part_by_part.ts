function restoreIpAddresses(s: string): string[] {
    const found: string[] = [];
    function extend(start: number, parts: string[]): void {
        if (parts.length === 4) {
            if (start === s.length) found.push(parts.join("."));
            return;
        }
        for (let end = start + 1; end <= Math.min(start + 3, s.length); end++) {
            const part = s.slice(start, end);
            // A leading zero would be lost.
            if (part === String(Number(part)) && Number(part) <= 255) extend(end, [...parts, part]);
        }
    }
    extend(0, []);
    return found;
}
