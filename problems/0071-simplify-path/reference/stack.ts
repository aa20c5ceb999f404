function simplifyPath(path: string): string {
    const names: string[] = [];
    for (const part of path.split("/")) {
        // The root is its own parent, and pop leaves an empty array alone.
        if (part === "..") names.pop();
        else if (part !== "" && part !== ".") names.push(part);
    }
    return "/" + names.join("/");
}
