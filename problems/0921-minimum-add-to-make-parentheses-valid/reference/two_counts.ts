function minAddToMakeValid(s: string): number {
    let [opened, added] = [0, 0];
    for (const bracket of s) {
        if (bracket === "(") opened++;
        else if (opened > 0) opened--;
        else added++; // Nothing later can match this one.
    }
    return added + opened;
}
