class NestedIterator {
    private stack: NestedInteger[]; // The next item is on top.

    constructor(nestedList: NestedInteger[]) {
        this.stack = [...nestedList].reverse();
    }

    hasNext(): boolean {
        while (this.stack.length > 0 && !this.stack.at(-1)!.isInteger()) {
            const items = this.stack.pop()!.getList();
            for (let i = items.length - 1; i >= 0; i--) this.stack.push(items[i]);
        }
        return this.stack.length > 0;
    }

    next(): number {
        this.hasNext();
        return this.stack.pop()!.getInteger()!;
    }
}
