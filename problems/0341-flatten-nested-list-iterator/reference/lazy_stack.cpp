class NestedIterator {
public:
    NestedIterator(vector<NestedInteger>& nestedList) {
        unpack(nestedList);
    }

    int next() {
        hasNext();
        int value = todo.top()->getInteger();
        todo.pop();
        return value;
    }

    bool hasNext() {
        while (!todo.empty() && !todo.top()->isInteger()) {
            const NestedInteger* list = todo.top();
            todo.pop();
            unpack(list->getList());
        }
        return !todo.empty();
    }

private:
    stack<const NestedInteger*> todo;  // The next item is on top. Pointers save copying the lists.

    void unpack(const vector<NestedInteger>& items) {
        for (auto item = items.rbegin(); item != items.rend(); ++item) todo.push(&*item);
    }
};
