//! Writes a family of classes: an interface, the abstract class `Base`, its subclasses `Middle` and
//! `Side`, and `Middle`'s subclass `Leaf`.

use super::scope::{Access, Method, Need, Scope};
use super::types::Type;
use super::writer::Writer;

/// How a program treats the objects of a family, which decides the form that the port gives them.
#[derive(Clone, Copy)]
pub enum Ownership {
    Unchanging,
    Lent,
    Shared,
}

impl Ownership {
    /// What code may do with such objects.
    pub fn allowed(self) -> &'static [Need] {
        match self {
            Self::Unchanging => &[],
            Self::Lent => &[Need::Changes],
            Self::Shared => &[Need::Changes, Need::Shares],
        }
    }
}

/// A method that a subclass may override.
struct Signature {
    method: Method,
    header: &'static str,
    parameter: Option<(&'static str, Type)>,
    result: Type,
    super_call: &'static str,
}

const SCORE: Signature = Signature {
    method: Method::Score,
    header: "public int score(int n)",
    parameter: Some(("n", Type::Int)),
    result: Type::Int,
    super_call: "System.out.println(super.score(#small));\n",
};

const LABEL: Signature = Signature {
    method: Method::Label,
    header: "public String label()",
    parameter: None,
    result: Type::Text,
    super_call: "System.out.println(super.label());\n",
};

const ACT: Signature = Signature {
    method: Method::Act,
    header: "void act(int n)",
    parameter: Some(("n", Type::Int)),
    result: Type::Void,
    super_call: "super.act(#small);\n",
};

const ATTEMPT: Signature = Signature {
    method: Method::Attempt,
    header: "int attempt(int n)",
    parameter: Some(("n", Type::Int)),
    result: Type::Int,
    super_call: "System.out.println(super.attempt(n));\n",
};

const MEET: Signature = Signature {
    method: Method::Meet,
    header: "void meet(Base#family other)",
    parameter: Some(("other", Type::Object)),
    result: Type::Void,
    super_call: "super.meet(other);\n",
};

const INTERFACE: &str = "interface Scored#family {
    int score(int n);
    default String label() { return \"scored \" + score(#digit); }
    }\n\n";

const PAIR: &str = "static List<Base#family> pair(Base#family first, Base#family second) {
    List<Base#family> both = new ArrayList<>();
    both.add(first);
    both.add(second);
    return both;
    }\n";

/// The Java source of the family whose number `outside` has.
pub fn write(writer: &mut Writer, outside: &Scope) -> String {
    let mut scope = outside.clone();
    let mut java = writer.fill(INTERFACE, &scope) + &base(writer, &mut scope);
    java += &subclass(writer, "Side", "Base", &mut scope.clone());
    java += &subclass(writer, "Middle", "Base", &mut scope);
    java + &subclass(writer, "Leaf", "Middle", &mut scope)
}

/// Declares a field with this initialiser, and adds it to `scope`.
fn field(writer: &mut Writer, name: &str, ty: Type, value: &str, scope: &mut Scope) -> String {
    let form = format!("{} {name} = {value};\n", ty.java());
    let java = writer.fill(&form, &scope.with(Need::Effects));
    let access = if scope.allows(Need::Changes) {
        Access::Assign
    } else {
        Access::Read
    };
    scope.declare(name, ty, access);
    java
}

fn base(writer: &mut Writer, scope: &mut Scope) -> String {
    let header = "abstract class Base#family implements Scored#family {\n";
    let mut java = writer.fill(header, scope);
    java += &field(writer, "count", Type::Int, "Util.trace(#small)", scope);
    java += &field(writer, "name", Type::Text, "Util.cut(#text)", scope);
    let mut shown = "name + count".to_owned();
    if scope.allows(Need::Changes) {
        java += &field(writer, "items", Type::List, "#list", scope);
        shown += " + items";
        if scope.allows(Need::Aliases) {
            java += "List<Integer> getItems() { return items; }\n";
        }
    }
    if scope.allows(Need::Shares) {
        let form = "Base#family link;\nBase#family self() { return this; }\n";
        java += &writer.fill(form, scope);
    }
    let early_call = if writer.chance(0.15) {
        "System.out.println(describe());"
    } else {
        "System.out.println(#any);"
    };
    let form = format!(
        "Base#family(int count) {{\nthis.count += count;\n{early_call}\n}}
        abstract String describe();
        public String toString() {{ return describe() + {shown}; }}
        int score(double n) {{ return score((int) n % 100) + #digit; }}\n"
    );
    java += &writer.fill(&form, scope);
    java += &writer.fill(PAIR, scope);
    for signature in [SCORE, ACT, ATTEMPT, MEET] {
        java += &method(writer, &signature, false, scope);
    }
    java + "}\n\n"
}

fn subclass(writer: &mut Writer, name: &str, parent: &str, scope: &mut Scope) -> String {
    let header = format!("class {name}#family extends {parent}#family {{\n");
    let mut java = writer.fill(&header, scope);
    let arguments = writer.fill("#small", &without_fields(scope));
    // Now and then, a `Leaf` declares its own `extra`, which hides that of `Middle`.
    if parent == "Base" || writer.chance(0.1) {
        // The first value must not name `extra`, because the field would then refer to itself.
        java += &field(writer, "extra", Type::Int, "#digit", scope);
    }
    let (own, ty) = (name.to_lowercase(), writer.pick(&Type::VALUES));
    java += &field(writer, &own, ty, &format!("#{}", ty.name()), scope);
    let body = writer.statements(1, &mut scope.inside(Some(Method::Constructor)));
    let constructor = writer.fill(&format!("{name}#family"), scope);
    java += &format!("{constructor}(int n) {{\nsuper(n + {arguments});\n{body}}}\n");
    let form = format!(
        "{constructor}() {{\nthis(#digit);\nSystem.out.println(#any);\n}}
        String describe() {{ return \"{name} \" + extra + \" \" + {own}; }}\n"
    );
    java += &writer.fill(&form, scope);
    for signature in [SCORE, LABEL, ACT, ATTEMPT, MEET] {
        if writer.chance(0.35) {
            let calls_super = writer.chance(0.6);
            java += &method(writer, &signature, calls_super, scope);
        }
    }
    java + "}\n\n"
}

/// The scope of the arguments of `super(...)`, which may see only static fields.
fn without_fields(scope: &Scope) -> Scope {
    let mut scope = scope.with(Need::Effects);
    scope.variables.retain(|it| it.name.starts_with("World."));
    scope
}

fn method(writer: &mut Writer, signature: &Signature, calls_super: bool, class: &Scope) -> String {
    let mut scope = class.inside(Some(signature.method));
    scope.result = Some(signature.result);
    scope.declare("this", Type::Object, Access::Capture);
    if let Some((name, ty)) = signature.parameter {
        scope.declare(name, ty, Access::Capture);
    }
    if signature.method == Method::Attempt {
        scope.allowed.push(Need::Guard);
    }
    let mut java = writer.fill(signature.header, &scope) + " {\n";
    java += &writer.statements(1, &mut scope);
    if calls_super {
        java += &writer.fill(signature.super_call, &scope);
    } else {
        java += &writer.statements(1, &mut scope);
    }
    if signature.result != Type::Void {
        java += &writer.fill("#return\n", &scope);
    }
    java + "}\n"
}
