function evalRPN(tokens: string[]): number {
    const values: number[] = [];
    for (const token of tokens) {
        if (!"+-*/".includes(token)) {
            values.push(Number(token));
            continue;
        }
        // The right operand was pushed last, so it comes off first.
        const right = values.pop()!;
        const left = values.pop()!;
        if (token === "+") values.push(left + right);
        else if (token === "-") values.push(left - right);
        else if (token === "*") values.push(left * right);
        else values.push(Math.trunc(left / right));
    }
    return values[0];
}
