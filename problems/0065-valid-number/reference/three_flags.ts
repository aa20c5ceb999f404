function isNumber(s: string): boolean {
    let [digit, point, exponent] = [false, false, false];
    for (let i = 0; i < s.length; i++) {
        if (s[i] >= "0" && s[i] <= "9") {
            digit = true;
        } else if ("+-".includes(s[i])) {
            if (i > 0 && !"eE".includes(s[i - 1])) return false;
        } else if (s[i] === "." && !point && !exponent) {
            point = true;
        } else if ("eE".includes(s[i]) && digit && !exponent) {
            [exponent, digit] = [true, false]; // The exponent needs a digit of its own.
        } else {
            return false;
        }
    }
    return digit;
}
