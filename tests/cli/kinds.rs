//! Every kind of problem in every language that takes it.

use crate::starters::{LANGUAGES, solve_in};
use crate::support::Sandbox;

/// A problem, and a solution in each language. `///` parts the bodies of several functions.
pub struct Kind {
    pub manifest: &'static str,
    pub cases: &'static [(&'static str, &'static str)],
    pub solutions: &'static [(&'static str, &'static str)],
}

impl Kind {
    /// Only the written cases decide, as the manifests make no promises about the input.
    fn sandbox(&self) -> Sandbox {
        let sandbox = Sandbox::new();
        let manifest = format!("not_understood = ['anything']\n{}", self.manifest);
        sandbox.problem("kind", &manifest, self.cases);
        sandbox
    }

    /// What is written for JavaScript is TypeScript too.
    fn in_every_language(&self) -> Vec<(&str, &str)> {
        let mut solutions = self.solutions.to_vec();
        let script = self.solutions.iter().find(|it| it.0 == "javascript");
        solutions.extend(script.map(|(_, code)| ("typescript", *code)));
        solutions
    }

    /// Returns each failure's message.
    pub fn judge(&self, verdict: &str) -> Vec<String> {
        let sandbox = self.sandbox();
        let judge = |(language, code): &(&str, &str)| {
            let bodies: Vec<&str> = code.split("///").collect();
            let (_, result) = solve_in(&sandbox, "kind", verdict, language, &bodies)?;
            Some(result["failure"]["message"].to_string())
        };
        self.in_every_language().iter().filter_map(judge).collect()
    }

    /// A language with no solution here must be refused.
    pub fn is_accepted(&self) {
        self.judge("accepted");
        for (language, ..) in LANGUAGES {
            if self
                .in_every_language()
                .iter()
                .all(|(known, _)| *known != language)
            {
                let ran = self.sandbox().run(&["start", "kind", "--lang", language]);
                ran.exits(2).says(&["has no form in"]);
            }
        }
    }

    pub fn is_wrong_because(&self, reason: &str) {
        for message in self.judge("wrong_answer") {
            assert!(message.contains(reason), "{message}");
        }
    }
}

#[test]
fn a_list_may_end_in_a_cycle() {
    Kind {
        manifest: "function = 'after(head: ListNode, pos: i32) -> i32'
            call.arguments = ['head = cycle(head, pos)']",
        cases: &[("[4,5], pos = -1", "0"), ("[4,5] 0", "4"), ("[4,5] 1", "5")],
        solutions: &[
            (
                "go",
                "if head.Next.Next == nil { return 0 }; return head.Next.Next.Val",
            ),
            ("javascript", "return head.next.next?.val ?? 0;"),
            (
                "python",
                "return head.next.next.val if head.next.next else 0",
            ),
            (
                "cpp",
                "return head->next->next ? head->next->next->val : 0;",
            ),
            (
                "java",
                "return head.next.next == null ? 0 : head.next.next.val;",
            ),
        ],
    }
    .is_accepted();
}

#[test]
fn an_argument_and_an_answer_may_be_nodes_of_the_tree() {
    Kind {
        manifest: "function = 'sibling(root: TreeNode, p: i32) -> i32'
            call.arguments = ['root', 'p = node(root, p)']
            call.answer = 'node'",
        cases: &[("[1,2,3] 2", "3"), ("[1,2,3] 3", "2")],
        solutions: &[
            (
                "rust",
                "let root = root?; let root = root.borrow();
                if Rc::ptr_eq(root.left.as_ref()?, &p?) { root.right.clone() } else { root.left.clone() }",
            ),
            ("go", "if root.Left == p { return root.Right }; return root.Left"), ("javascript", "return root.left === p ? root.right : root.left;"),
("python", "return root.right if root.left is p else root.left"),
            ("cpp", "return root->left == p ? root->right : root->left;"),
            ("java", "return root.left == p ? root.right : root.left;"),
        ],
    }
    .is_accepted();
}

const RANDOM_LIST: Kind = Kind {
    manifest: "function = 'duplicate(head: Vec<Vec<Option<i32>>>) -> Vec<Vec<Option<i32>>>'
        call.arguments = ['head = random_list(head)']
        call.answer = 'copy'",
    cases: &[("[[7,null],[8,0],[7,2]]", "[[7,null],[8,0],[7,2]]"), ("[]", "[]")],
    solutions: &[
        ("go", "to := map[*Node]*Node{}
                for n := head; n != nil; n = n.Next { to[n] = &Node{Val: n.Val} }
                for n, m := range to { m.Next, m.Random = to[n.Next], to[n.Random] }
                return to[head]"), ("javascript", "return structuredClone(head);"),
("python", "return deepcopy(head)"),
        (
            "cpp",
            "map<Node*, Node*> to;
            for (Node* n = head; n; n = n->next) to[n] = new Node(n->val);
            for (Node* n = head; n; n = n->next) to[n]->next = to[n->next], to[n]->random = to[n->random];
            return to[head];",
        ),
        (
            "java",
            "Map<Node, Node> to = new HashMap<>();
            for (Node n = head; n != null; n = n.next) to.put(n, new Node(n.val));
            to.forEach((n, m) -> { m.next = to.get(n.next); m.random = to.get(n.random); });
            return to.get(head);",
        ),
    ],
};

#[test]
fn a_list_with_random_links_is_copied() {
    RANDOM_LIST.is_accepted();
}

#[test]
fn a_copy_shares_no_node_with_its_original() {
    Kind {
        solutions: &[
            (
                "go",
                "if head == nil { return nil }; return &Node{head.Val, head.Next, nil}",
            ),
            (
                "javascript",
                "return head && new _Node(head.val, head.next);",
            ),
            ("python", "return head and Node(head.val, head.next)"),
            ("cpp", "return head ? new Node(*head) : head;"),
            (
                "java",
                "return head == null ? null : new Node(head.val, head.next, null);",
            ),
        ],
        ..RANDOM_LIST
    }
    .is_wrong_because("the original's own node 8");
}

#[test]
fn a_graph_is_built_from_adjacency_lists() {
    Kind {
        manifest: "function = 'duplicate(adjList: Vec<Vec<i32>>) -> Vec<Vec<i32>>'
            call.arguments = ['node = graph(adjList)']
            call.answer = 'copy'",
        cases: &[
            ("[[2,3],[1],[1]]", "[[2,3],[1],[1]]"),
            ("[[]]", "[[]]"),
            ("[]", "[]"),
        ],
        solutions: &[
            ("go", "if node == nil { return nil }
                hub := &Node{Val: 1}
                for _, n := range node.Neighbors { hub.Neighbors = append(hub.Neighbors, &Node{n.Val, []*Node{hub}}) }
                return hub"), ("javascript", "return structuredClone(node);"),
("python", "return deepcopy(node)"),
            (
                "cpp",
                "if (!node) return node;
                Node* hub = new Node(1);
                for (Node* n : node->neighbors) hub->neighbors.push_back(new Node(n->val, {hub}));
                return hub;",
            ),
            (
                "java",
                "if (node == null) return null;
                Node hub = new Node(1);
                for (Node n : node.neighbors) hub.neighbors.add(new Node(n.val, List.of(hub)));
                return hub;",
            ),
        ],
    }
    .is_accepted();
}

#[test]
fn a_tree_is_read_along_its_next_links() {
    Kind {
        manifest: "function = 'connect(root: TreeNode) -> Vec<Option<i32>>'
            call.arguments = ['root = next_tree(root)']
            call.answer = 'next_tree'",
        cases: &[("[1,2,3]", "[1,#,2,3,#]")],
        solutions: &[
            ("go", "root.Left.Next = root.Right; return root"),
            ("javascript", "root.left.next = root.right; return root;"),
            ("python", "root.left.next = root.right; return root"),
            ("cpp", "root->left->next = root->right; return root;"),
            ("java", "root.left.next = root.right; return root;"),
        ],
    }
    .is_accepted();
}

#[test]
fn a_quad_tree_is_an_answer() {
    Kind {
        manifest: "function = 'build(on: bool) -> Vec<Option<Vec<i32>>>'
            call.answer = 'quad_tree'",
        cases: &[("true", "[[0,1],[1,1],[1,0],[1,0],[1,0]]")],
        solutions: &[
            (
                "go",
                "off := &Node{IsLeaf: true}
                return &Node{false, false, &Node{Val: on, IsLeaf: true}, off, off, off}",
            ),
            (
                "javascript",
                "const off = new _Node(false, true);
                return new _Node(false, false, new _Node(on, true), off, off, off);",
            ),
            (
                "python",
                "off = Node(0, True); return Node(0, False, Node(on, True), off, off, off)",
            ),
            (
                "cpp",
                "Node* off = new Node(false, true);
                return new Node(false, false, new Node(on, true), off, off, off);",
            ),
            (
                "java",
                "Node off = new Node(false, true);
                return new Node(false, false, new Node(on, true), off, off, off);",
            ),
        ],
    }
    .is_accepted();
}

const ROUND_TRIP: Kind = Kind {
    manifest: "function = 'Codec(s: String) -> String'\ncall.round_trip = ['encode', 'decode']",
    cases: &[(r#""a“ \"é\u0000""#, "a“ \"é\0"), (r#""""#, "")],
    solutions: &[
        (
            "rust",
            "Self {}///s + \"!\"///data[..data.len() - 1].to_owned()",
        ),
        (
            "go",
            "return Codec{}///return s + \"\\xff\"///return data[:len(data)-1]",
        ),
        (
            "javascript",
            "return s + '\\ud800';///return data.slice(0, -1);",
        ),
        ("python", "return s + '\\ud800'///return data[:-1]"),
        ("cpp", "return s + '\\xff';///data.pop_back(); return data;"),
        (
            "java",
            "return s + (char) 0xd800;///return data.substring(0, data.length() - 1);",
        ),
    ],
};

#[test]
fn whatever_string_an_encoder_makes_reaches_its_decoder() {
    ROUND_TRIP.is_accepted();
}

#[test]
fn nothing_else_reaches_the_decoder() {
    Kind {
        solutions: &[(
            "python",
            "Codec.kept = s; return ''///return getattr(Codec, 'kept', '')",
        )],
        ..ROUND_TRIP
    }
    .judge("wrong_answer");
}

#[test]
fn the_judge_provides_guess() {
    Kind {
        manifest: "function = 'ask(n: i32, pick: i32) -> i32'\ncall.api = 'guess(pick)'",
        cases: &[("5 4", "-1"), ("5 5", "0"), ("5 6", "1")],
        solutions: &[
            ("rust", "guess(n)"),
            ("go", "return guess(n)"),
            ("javascript", "return guess(n);"),
            ("python", "return guess(n)"),
            ("cpp", "return guess(n);"),
            ("java", "return guess(n);"),
        ],
    }
    .is_accepted();
}

#[test]
fn the_judge_provides_is_bad_version() {
    Kind {
        manifest: "function = 'ask(n: i32, bad: i32) -> bool'\ncall.api = 'isBadVersion(bad)'",
        cases: &[("5 4", "true"), ("5 5", "true"), ("5 6", "false")],
        solutions: &[
            ("rust", "self.isBadVersion(n)"),
            ("go", "return isBadVersion(n)"),
            ("javascript", "return isBadVersion(n);"),
            ("python", "return isBadVersion(n)"),
            ("cpp", "return isBadVersion(n);"),
            ("java", "return isBadVersion(n);"),
        ],
    }
    .is_accepted();
}

#[test]
fn a_returned_list_with_a_cycle_is_shown_where_it_closes() {
    Kind {
        manifest: "function = 'tie(head: ListNode) -> ListNode'",
        cases: &[("[7,8]", "[7,8]")],
        solutions: &[
            ("go", "head.Next.Next = head; return head"),
            ("javascript", "return head.next.next = head;"),
            ("python", "head.next.next = head; return head"),
            ("cpp", "return head->next->next = head;"),
            ("java", "return head.next.next = head;"),
        ],
    }
    .is_wrong_because("`next` of the node 8 at index 1 leads back to the node 7 at index 0");
}

#[test]
fn so_is_a_returned_tree() {
    Kind {
        manifest: "function = 'tie(root: TreeNode) -> TreeNode'",
        cases: &[("[7,8]", "[7,8]")],
        solutions: &[
            (
                "rust",
                "root.as_ref()?.borrow().left.as_ref()?.borrow_mut().right = root.clone(); root",
            ),
            ("go", "root.Left.Right = root; return root"),
            ("javascript", "return root.left.right = root;"),
            ("python", "root.left.right = root; return root"),
            ("cpp", "return root->left->right = root;"),
            ("java", "return root.left.right = root;"),
        ],
    }
    .is_wrong_because("`right` of the node 8 at depth 1 leads back to the node 7 at depth 0");
}
