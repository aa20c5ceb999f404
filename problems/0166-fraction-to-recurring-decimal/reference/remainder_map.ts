function fractionToDecimal(numerator: number, denominator: number): string {
    const [top, below] = [Math.abs(numerator), Math.abs(denominator)];
    let text = (numerator * denominator < 0 ? "-" : "") + Math.floor(top / below);
    if (top % below !== 0) text += ".";
    const position = new Map<number, number>(); // Where each remainder's digit was written.
    for (let remainder = top % below; remainder !== 0; remainder = (remainder * 10) % below) {
        const start = position.get(remainder);
        if (start !== undefined) return `${text.slice(0, start)}(${text.slice(start)})`;
        position.set(remainder, text.length);
        text += Math.floor((remainder * 10) / below);
    }
    return text;
}
