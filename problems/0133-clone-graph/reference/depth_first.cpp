class Solution {
public:
    Node* cloneGraph(Node* node) {
        if (!node) return nullptr;
        if (copies.contains(node)) return copies[node];
        Node* copy = new Node(node->val);
        copies[node] = copy;  // First, since a cycle may lead back here.
        for (Node* neighbor : node->neighbors) copy->neighbors.push_back(cloneGraph(neighbor));
        return copy;
    }

private:
    unordered_map<Node*, Node*> copies;
};
