function addBinary(a: string, b: string): string {
    const digits: number[] = []; // Lowest first.
    let i = a.length - 1;
    let j = b.length - 1;
    let carry = 0;
    while (i >= 0 || j >= 0 || carry > 0) {
        let total = carry;
        if (i >= 0) total += Number(a[i--]);
        if (j >= 0) total += Number(b[j--]);
        digits.push(total % 2);
        carry = Math.floor(total / 2);
    }
    return digits.reverse().join("");
}
