function canReach(s: string, minJump: number, maxJump: number): boolean {
    const reached = [true];
    let sources = 0; // The reached indices from i - maxJump to i - minJump.
    for (let i = 1; i < s.length; i++) {
        if (i >= minJump && reached[i - minJump]) sources++;
        if (i > maxJump && reached[i - maxJump - 1]) sources--;
        reached.push(s[i] === "0" && sources > 0);
    }
    return reached[s.length - 1];
}
