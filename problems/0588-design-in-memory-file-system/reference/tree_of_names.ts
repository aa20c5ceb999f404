class Entry {
    children = new Map<string, Entry>();
    content = ""; // Only a file has any.
}

class FileSystem {
    private root = new Entry();

    // The entry at this path, made if it is missing.
    private walk(path: string): Entry {
        let node = this.root;
        for (const name of path.split("/").filter(Boolean)) {
            if (!node.children.has(name)) node.children.set(name, new Entry());
            node = node.children.get(name)!;
        }
        return node;
    }

    ls(path: string): string[] {
        const node = this.walk(path);
        return node.content ? path.split("/").slice(-1) : [...node.children.keys()].sort();
    }

    mkdir(path: string): void {
        this.walk(path);
    }

    addContentToFile(filePath: string, content: string): void {
        this.walk(filePath).content += content;
    }

    readContentFromFile(filePath: string): string {
        return this.walk(filePath).content;
    }
}
