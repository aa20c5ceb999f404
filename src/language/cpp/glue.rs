//! The code that follows a C++ file, which decodes a request and calls the solution.

use crate::language::Stage;
use crate::language::curly::Declarations;
use crate::problem::Problem;
use crate::value::interface::{Argument, Call, Calls, Form, NodeKind, Reading};
use crate::value::{Function, Interface, Signature, Type};

/// Safe from a solution's macros, such as `#define int long long`.
fn spell(ty: &Type) -> String {
    match ty {
        Type::Array(element) => format!("std::vector<{}>", spell(element)),
        Type::Nullable(inner) => spell(inner),
        Type::I32 | Type::I64 | Type::U32 | Type::U64 | Type::F64 => format!("floodmark::{ty}"),
        Type::Bool | Type::Char => ty.to_string(),
        Type::Str => "std::string".to_owned(),
        Type::Linked | Type::Tree => format!("{ty}*"),
    }
}

fn spell_form(form: &Form) -> String {
    match form {
        Form::Plain(ty) => spell(ty),
        Form::Node(_) => "Node*".to_owned(),
    }
}

/// The text of a struct that reads its arguments, runs the solution, and writes the answer.
#[derive(Default)]
struct JobText {
    members: String,
    prepare: String,
    run: String,
    answer: String,
}

impl JobText {
    fn member(&mut self, ty: &str, name: &str) {
        self.members += &format!("{ty} {name}{{}};\n");
    }

    fn finish(self) -> String {
        let Self {
            members,
            prepare,
            run,
            answer,
        } = self;
        format!(
            "struct FmJob : floodmark::Job<floodmark::Nothing> {{\n{members}\
             FmJob(floodmark::i32 fm_stage, floodmark::Reader& fm_r) {{ {prepare} }}\n\
             void run(floodmark::Nothing&) override {{ {run} }}\n\
             void answer(std::string& fm_out) override {{ {answer} }}\n}};\n\
             return std::make_unique<FmJob>(fm_stage, fm_r);"
        )
    }
}

/// A function as the file spells it, on an object of its own if it is a method.
fn callee(declared: &Declarations, interface: &Interface, name: &str) -> String {
    match declared
        .find(name)
        .map(|member| (member.owner, member.name))
    {
        Some((None, name)) => name.to_owned(),
        Some((Some(owner), name)) => format!("std::make_unique<{owner}>()->{name}"),
        None => format!("std::make_unique<{}>()->{name}", interface.owner),
    }
}

/// The type that a field is held as, and the function that reads it.
fn reader(call: &Call, field: usize, ty: &Type) -> (String, String) {
    let is_built_from_it =
        |kind: &NodeKind| call.arguments.contains(&Argument::Nodes(*kind, field));
    let Some(kind) = NodeKind::ALL.into_iter().find(is_built_from_it) else {
        return (spell(ty), format!("read<{}>", spell(ty)));
    };
    let function = match kind {
        NodeKind::RandomList => "read_random_list<Node>",
        NodeKind::Graph => "read_graph<Node>",
        NodeKind::NextTree | NodeKind::QuadTree => "read<Node*>",
    };
    ("Node*".to_owned(), function.to_owned())
}

/// Reads the fields and builds the arguments from them. Returns the arguments' names.
fn build_arguments(job: &mut JobText, fields: &Function, call: &Call) -> Vec<String> {
    for (field, param) in fields.params.iter().enumerate() {
        let (ty, read) = reader(call, field, &param.ty);
        job.member(&ty, &format!("fm_f{field}"));
        job.prepare += &format!("fm_r.more(); fm_f{field} = floodmark::{read}(fm_r);\n");
    }
    let mut names = Vec::new();
    for (position, argument) in call.arguments.iter().enumerate() {
        names.push(match *argument {
            Argument::Field(field) | Argument::Nodes(_, field) => format!("fm_f{field}"),
            Argument::Cycle { list, position } => {
                job.prepare += &format!("floodmark::close_cycle(fm_f{list}, fm_f{position});\n");
                format!("fm_f{list}")
            }
            Argument::NodeOf { tree, value } => {
                let name = format!("fm_n{position}");
                job.member("TreeNode*", &name);
                job.prepare +=
                    &format!("{name} = floodmark::find_node(fm_f{tree}, fm_f{value});\n");
                name
            }
        });
    }
    names
}

fn one_call(problem: &Problem, call: &Call, declared: &Declarations) -> String {
    let (interface, mut job) = (&problem.interface, JobText::default());
    let function = interface.entry();
    let names = build_arguments(&mut job, problem.signature().entry(), call);
    if let Some((_, hidden)) = call.api {
        job.run += &format!("floodmark::hidden = fm_f{hidden}; ");
    }
    if let Some(form) = &function.returns {
        job.member(&spell_form(form), "fm_result");
        job.run += "fm_result = ";
    }
    let callee = callee(declared, interface, &function.name);
    let mut result = format!("{callee}({})", names.join(", "));
    if let Some(form) = &function.returns {
        // A string would take a number by assignment, but not as a result.
        result = format!("[&]() -> {} {{ return {result}; }}()", spell_form(form));
    }
    job.run += &format!("{result};");
    let write = |value: &str| format!("floodmark::write({value}, fm_out);");
    job.answer = match call.reading {
        Reading::Returned => write("fm_result"),
        Reading::InPlace(at) => write(&names[at]),
        Reading::Prefix(at) => write(&format!("floodmark::prefix(fm_result, {})", names[at])),
        Reading::NodeValue => "floodmark::write_node_value(fm_result, fm_out);".to_owned(),
        Reading::Nodes(_) | Reading::Copy(_) => {
            job.member("floodmark::Table<Node>", "fm_table");
            job.members += "const char* reply_word() const override { return \"nodes \"; }\n";
            "fm_table.answer(fm_result, fm_out);".to_owned()
        }
    };
    if matches!(call.reading, Reading::Copy(_)) {
        job.prepare += &format!("fm_table.remember({});", names[0]);
    }
    job.finish()
}

fn round_trip(problem: &Problem, declared: &Declarations) -> String {
    let interface = &problem.interface;
    let ty = spell(&problem.signature().entry().params[0].ty);
    let [encode, decode] =
        [0, 1].map(|at| callee(declared, interface, &interface.functions[at].name));
    let (only_encode, only_decode) = (Stage::Encode as usize, Stage::Decode as usize);
    JobText {
        members: format!("bool fm_encodes, fm_decodes; {ty} fm_value{{}}; std::string fm_text;\n"),
        prepare: format!(
            "fm_encodes = fm_stage != {only_decode}; fm_decodes = fm_stage != {only_encode};\n\
             fm_r.more();\n\
             if (fm_encodes) fm_value = floodmark::read<{ty}>(fm_r);\n\
             else fm_text = floodmark::read_sealed(fm_r);"
        ),
        run: format!(
            "if (fm_encodes) fm_text = {encode}(fm_value);\n\
             if (fm_decodes) fm_value = {decode}(fm_text);"
        ),
        answer: "if (fm_decodes) floodmark::write(fm_value, fm_out);\n\
                 else floodmark::write_sealed(fm_text, fm_out);"
            .to_owned(),
    }
    .finish()
}

/// A function's parameters: as template arguments, as a lambda's parameters, and as arguments.
fn parameters(function: &Function) -> (String, String, String) {
    let (mut types, mut params, mut given) = (String::new(), String::new(), Vec::new());
    for (at, param) in function.params.iter().enumerate() {
        types += &format!(", {}", spell(&param.ty));
        params += &format!(", auto& fm_a{at}");
        given.push(format!("fm_a{at}"));
    }
    (types, params, given.join(", "))
}

fn sequence(signature: &Signature, declared: &Declarations) -> String {
    let class = &signature.entry().name;
    let arm = |method: &Function| {
        let (name, (types, params, given)) = (&method.name, parameters(method));
        let spelt = declared.find(name).map_or(name.as_str(), |it| it.name);
        let call = format!("fm_o.{spelt}({given})");
        let (returns, body) = match &method.returns {
            Some(ty) => (spell(ty), format!("return {call};")),
            None => (
                "floodmark::Nothing".to_owned(),
                format!("{call}; return floodmark::Nothing();"),
            ),
        };
        format!(
            "if (fm_name == \"{name}\") return floodmark::call<{class}, {returns}{types}>\
             (fm_r, []({class}& fm_o{params}) {{ {body} }});\n"
        )
    };
    let arms: String = signature.methods().iter().map(arm).collect();
    let (types, params, given) = parameters(signature.entry());
    format!(
        "return floodmark::session<{class}{types}>(fm_r,\n\
         [](floodmark::Nothing{params}) {{ return new {class}({given}); }},\n\
         [](const std::string& fm_name, floodmark::Reader& fm_r) -> floodmark::JobOn<{class}> {{\n\
         {arms}return nullptr; }});"
    )
}

pub fn main(problem: &Problem, declared: &Declarations) -> String {
    let body = match &problem.interface.calls {
        Calls::One(call) => one_call(problem, call, declared),
        Calls::Sequence => sequence(problem.signature(), declared),
        Calls::RoundTrip => round_trip(problem, declared),
    };
    format!(
        "floodmark::JobOn<floodmark::Nothing> fm_prepare\
         (floodmark::i32 fm_stage, floodmark::Reader& fm_r) {{\n{body}\n}}\n\
         floodmark::i32 main() {{ return floodmark::serve(fm_prepare); }}\n"
    )
}
