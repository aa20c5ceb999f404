function exclusiveTime(n: number, logs: string[]): number[] {
    const spent = new Array<number>(n).fill(0);
    const stack: number[] = [];
    let last = 0;
    for (const log of logs) {
        const [id, kind, time] = log.split(":");
        const moment = Number(time) + (kind === "start" ? 0 : 1); // An end includes its own unit.
        if (stack.length > 0) spent[stack.at(-1)!] += moment - last;
        if (kind === "start") stack.push(Number(id));
        else stack.pop();
        last = moment;
    }
    return spent;
}
