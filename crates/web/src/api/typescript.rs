//! Writes the calls' types as TypeScript, and checks that the page's copy is current.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::context::Context;
use floodmark_model::error::Result;

const FILE: &str = "../../web/src/api/types.ts";

pub struct Types {
    config: Config,
    declarations: BTreeMap<String, String>,
    calls: Vec<(&'static str, String)>,
}

impl TypeVisitor for Types {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() {
            let declaration = T::docs().unwrap_or_default() + "export " + &T::decl(&self.config);
            if let Some(known) = self
                .declarations
                .insert(T::name(&self.config), declaration.clone())
            {
                assert_eq!(known, declaration, "two types have one name");
                return;
            }
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}

impl Types {
    pub fn add_call<Request: TS + 'static, Reply: TS + 'static>(
        &mut self,
        name: &'static str,
        _: fn(&Context, Request) -> Result<Reply>,
    ) {
        self.visit::<Request>();
        self.visit::<Reply>();
        let (request, reply) = (Request::name(&self.config), Reply::name(&self.config));
        self.calls
            .push((name, format!("{{ request: {request}, reply: {reply} }}")));
    }
}

#[test]
fn the_page_has_the_current_types() {
    let mut types = Types {
        config: Config::new().with_large_int("number"),
        declarations: BTreeMap::new(),
        calls: Vec::new(),
    };
    super::describe(&mut types);
    types.visit::<super::updates::Update>();

    let mut text = "// Generated from crates/web/src/api by `FLOODMARK_WRITE_TYPES=1 cargo test current_types`.\n".to_owned();
    text.extend(types.declarations.values().map(|it| format!("\n{it}\n")));
    text += "\nexport type Calls = {\n";
    text.extend(
        types
            .calls
            .iter()
            .map(|(name, shape)| format!("  {name}: {shape};\n")),
    );
    text += "};\n\nexport const CALLS = [\n";
    text.extend(
        types
            .calls
            .iter()
            .map(|(name, _)| format!("  \"{name}\",\n")),
    );
    text += "] as const;\n";
    let text = text.replace(" \n", "\n");

    if std::env::var_os("FLOODMARK_WRITE_TYPES").is_some() {
        std::fs::write(FILE, &text).unwrap();
    }
    let is_current = floodmark_model::text::read(FILE.as_ref()).unwrap() == text;
    assert!(
        is_current,
        "{FILE} is out of date; its first line says how to write it"
    );
}
