function calculate(s: string): number {
    // For each open bracket, the total before it and the sign in front of it.
    const outer: [number, number][] = [];
    let total = 0,
        sign = 1,
        number = 0;
    for (const symbol of s) {
        if (symbol >= "0" && symbol <= "9") {
            number = number * 10 + Number(symbol);
        } else if (symbol === "+" || symbol === "-") {
            total += sign * number;
            sign = symbol === "+" ? 1 : -1;
            number = 0;
        } else if (symbol === "(") {
            outer.push([total, sign]);
            total = 0;
            sign = 1;
        } else if (symbol === ")") {
            // The bracket's value becomes the current number of the level outside.
            number = total + sign * number;
            [total, sign] = outer.pop()!;
        }
    }
    return total + sign * number;
}
