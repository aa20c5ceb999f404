//! Finds the solutions in a Rust file, whatever their form.

use syn::spanned::Spanned;
use syn::{ImplItem, Item};

use super::entries::{Method, Target};
use super::syntax::{defined_name, is_scaffolding, is_solver, last_segment, methods};
use floodmark_model::text::same_name;
use floodmark_model::value::Interface;
use floodmark_model::value::interface::Calls;

fn function_target(prefix: &str, owner: Option<&str>, declared: &syn::Signature) -> Target {
    let types = declared.inputs.iter().filter_map(|input| match input {
        syn::FnArg::Typed(typed) => Some(&*typed.ty),
        syn::FnArg::Receiver(_) => None,
    });
    let references = types
        .enumerate()
        .filter(|(_, ty)| matches!(ty, syn::Type::Reference(_)));
    Target::Function {
        path: format!("{prefix}{}", declared.ident),
        receiver: declared.receiver().and(owner).map(str::to_owned),
        borrowed: references.map(|(position, _)| position).collect(),
    }
}

/// What the file holds, gathered in one walk.
pub struct Survey<'a> {
    interface: &'a Interface,
    code: &'a str,
    solvers: Vec<(String, Target)>,
    methods: Vec<(String, Target)>,
    functions: Vec<(String, Target)>,
    /// The file's own `ListNode` and `TreeNode`, by path.
    pub own_nodes: Vec<String>,
    /// Where `pub` must go for the appended code to reach into a module.
    pub to_publish: Vec<usize>,
    pub found: Vec<(usize, String)>,
    pub first_line: Option<usize>,
}

impl<'a> Survey<'a> {
    pub fn of(interface: &'a Interface, code: &'a str, items: &[&Item]) -> Self {
        let [solvers, methods, functions] = Default::default();
        let (own_nodes, to_publish, found, first_line) = Default::default();
        let mut survey = Self {
            interface,
            code,
            solvers,
            methods,
            functions,
            own_nodes,
            to_publish,
            found,
            first_line,
        };
        survey.walk(items, "");
        survey
    }

    fn note(&mut self, declaration: proc_macro2::Span, body: Option<&syn::Block>) {
        self.found.push((
            declaration.start().line,
            self.code[declaration.byte_range()]
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" "),
        ));
        self.first_line = self.first_line.or(body.map(|body| {
            body.stmts
                .first()
                .map_or(body.span(), Spanned::span)
                .start()
                .line
        }));
    }

    fn publish(&mut self, module: &str, visibility: &syn::Visibility, keyword: proc_macro2::Span) {
        if !module.is_empty() && matches!(visibility, syn::Visibility::Inherited) {
            self.to_publish.push(keyword.byte_range().start);
        }
    }

    fn walk(&mut self, items: &[&Item], module: &str) {
        let entry = &self.interface.entry().name;
        for item in items.iter().filter(|item| !is_scaffolding(item)) {
            match item {
                Item::Mod(inner) => {
                    self.publish(module, &inner.vis, inner.mod_token.span);
                    self.walk(
                        &inner
                            .content
                            .iter()
                            .flat_map(|(_, items)| items)
                            .collect::<Vec<_>>(),
                        &format!("{module}{}::", inner.ident),
                    );
                }
                Item::Struct(declared) => {
                    self.publish(module, &declared.vis, declared.struct_token.span);
                    if declared.ident == "ListNode" || declared.ident == "TreeNode" {
                        self.own_nodes.push(format!("{module}{}", declared.ident));
                    }
                }
                Item::Fn(function) if same_name(&function.sig.ident.to_string(), entry) => {
                    self.publish(module, &function.vis, function.sig.span());
                    self.note(function.sig.span(), Some(&function.block));
                    self.functions.push((
                        module.to_owned(),
                        function_target(module, None, &function.sig),
                    ));
                }
                Item::Impl(block) => {
                    let Some(name) = last_segment(&block.self_ty) else {
                        continue;
                    };
                    let local = items
                        .iter()
                        .any(|item| defined_name(item).as_ref() == Some(&name));
                    self.visit_impl(block, &name, module, if local { module } else { "" });
                }
                _ => {}
            }
        }
    }

    fn visit_impl(&mut self, block: &syn::ItemImpl, name: &str, module: &str, home: &str) {
        if is_solver(block) {
            for item in &block.items {
                match item {
                    ImplItem::Type(declared) => self.note(declared.span(), None),
                    ImplItem::Fn(method) => self.note(method.sig.span(), Some(&method.block)),
                    _ => {}
                }
            }
            let ty = self.code[block.self_ty.span().byte_range()].trim_start_matches("super::");
            return self.solvers.push((
                format!("{module}{name}"),
                Target::Solver(format!("{home}{ty}")),
            ));
        }
        let path = format!("{home}{name}");
        for method in methods(block) {
            if !self.is_wanted(name, &method.sig.ident.to_string()) {
                continue;
            }
            if block.trait_.is_none() {
                self.publish(module, &method.vis, method.sig.span());
            }
            self.note(method.sig.span(), Some(&method.block));
            self.add_method(&path, &method.sig);
        }
    }

    fn is_wanted(&self, owner: &str, method: &str) -> bool {
        let is_owner = same_name(owner, &self.interface.owner);
        match self.interface.calls {
            Calls::One(_) => same_name(method, &self.interface.entry().name),
            Calls::Sequence | Calls::Iteration => is_owner,
            Calls::RoundTrip => is_owner || owner == "Solution",
        }
    }

    fn add_method(&mut self, path: &str, declared: &syn::Signature) {
        let method = Method {
            name: declared.ident.to_string(),
            takes_self: declared.receiver().is_some(),
        };
        let target = match self.methods.last_mut() {
            Some((known, Target::Class(_, methods))) if known == path => {
                return methods.push(method);
            }
            _ if self.interface.call().is_none() => Target::Class(path.to_owned(), vec![method]),
            _ => function_target(&format!("{path}::"), Some(path), declared),
        };
        self.methods.push((path.to_owned(), target));
    }

    /// `Solver`s if there are any, since other code may be their helper; else `Solution`'s method; else any other.
    pub fn targets(&mut self) -> Vec<(String, Target)> {
        if self
            .methods
            .iter()
            .any(|(path, _)| path.ends_with("Solution"))
        {
            self.methods.retain(|(path, _)| path.ends_with("Solution"));
        }
        [&mut self.solvers, &mut self.methods, &mut self.functions]
            .into_iter()
            .map(std::mem::take)
            .find(|found| !found.is_empty())
            .unwrap_or_default()
    }
}
