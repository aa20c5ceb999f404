function checkIfPrerequisite(
    numCourses: number,
    prerequisites: number[][],
    queries: number[][],
): boolean[] {
    const before = Array.from({ length: numCourses }, () =>
        new Array<boolean>(numCourses).fill(false),
    );
    for (const [a, b] of prerequisites) before[a][b] = true;
    // The loop over the middle must be the outermost.
    for (let middle = 0; middle < numCourses; middle++) {
        for (const row of before) {
            if (!row[middle]) continue;
            for (let b = 0; b < numCourses; b++) row[b] ||= before[middle][b];
        }
    }
    return queries.map(([u, v]) => before[u][v]);
}
