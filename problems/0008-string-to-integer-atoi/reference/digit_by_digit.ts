function myAtoi(s: string): number {
    const [low, high] = [-(2 ** 31), 2 ** 31 - 1];
    let [i, sign, value] = [0, 1, 0];
    while (s[i] === " ") i++;
    if (s[i] === "+" || s[i] === "-") sign = s[i++] === "-" ? -1 : 1;
    for (; i < s.length && s[i] >= "0" && s[i] <= "9"; i++) {
        // Clamping at each step keeps the value exact.
        value = Math.max(low, Math.min(high, value * 10 + sign * Number(s[i])));
    }
    return value;
}
