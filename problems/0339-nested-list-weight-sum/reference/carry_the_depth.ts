function depthSum(nestedList: NestedInteger[]): number {
    function total(items: NestedInteger[], depth: number): number {
        let result = 0;
        for (const item of items) {
            result += item.isInteger()
                ? item.getInteger()! * depth
                : total(item.getList(), depth + 1);
        }
        return result;
    }
    return total(nestedList, 1); // The outer list counts as a level.
}
