//! Writes a whole program. Its `main` runs the case whose number is its first argument.

use super::family::{self, Ownership};
use super::scope::{Access, Method, Need, Scope};
use super::types::Type;
use super::writer::Writer;

/// How many cases a program has.
pub const CASES: usize = 21;

const IMPORTS: &str =
    "import java.util.*;\nimport java.util.function.*;\nimport java.util.stream.*;\n\n";

const EITHER: &str = "static List<Integer> either(boolean first, List<Integer> a, List<Integer> b) \
                      { return first ? a : b; }\n";

/// The text of `Main.java` for this seed.
pub fn generate(seed: u64) -> String {
    let writer = &mut Writer::new(seed);
    let top = top_scope(writer);
    let mut java = IMPORTS.to_owned() + &writer.fill(include_str!("Shared.java"), &top);
    java += &utilities(writer, &top);

    let mut families = Vec::new();
    for ownership in [Ownership::Unchanging, Ownership::Lent, Ownership::Shared] {
        let mut scope = top.clone();
        scope.family = families.len();
        scope.allowed.extend(ownership.allowed());
        if matches!(ownership, Ownership::Lent) {
            // A single second reference would make the port share everything in that method, and
            // then lending would not be tested.
            scope.allowed.retain(|&need| need != Need::Aliases);
        }
        java += &family::write(writer, &scope);
        families.push(scope);
    }

    java += "public class Main {\n";
    let mut arms = String::new();
    for number in 0..CASES {
        let body = case(writer, &families[number % families.len()]);
        java += &format!("static void case{number}() {{\n{body}}}\n\n");
        arms += &format!("case \"{number}\" -> case{number}();\n");
    }
    java += &format!("public static void main(String[] args) {{\nswitch (args[0]) {{\n{arms}");
    indented(&(java + "}\n}\n}\n"))
}

/// What all code can see. Half of the programs never give a container a second reference.
fn top_scope(writer: &mut Writer) -> Scope {
    let mut scope = Scope {
        depth: 2,
        nesting: 1,
        ..Scope::default()
    };
    scope.declare("World.LIMIT", Type::Int, Access::Capture);
    scope.declare("World.total", Type::Int, Access::Assign);
    scope.declare("World.motto", Type::Text, Access::Assign);
    scope.declare("World.log", Type::List, Access::Capture);
    if writer.chance(0.5) {
        scope.allowed.push(Need::Aliases);
    }
    scope
}

/// The class `Util`, whose `stir` works on the containers that it is given.
fn utilities(writer: &mut Writer, top: &Scope) -> String {
    let mut scope = top.inside(Some(Method::Stir));
    scope.result = Some(Type::Int);
    scope.declare("list", Type::List, Access::Capture);
    scope.declare("array", Type::Array, Access::Capture);
    scope.declare("n", Type::Int, Access::Assign);
    let mut java = format!("\nclass Util {{\n{}\n", include_str!("Util.java"));
    if top.allows(Need::Aliases) {
        java += EITHER;
    }
    java += "static int stir(List<Integer> list, int[] array, int n) {\n";
    java += &writer.fill("list.add(array[#index]++);\n", &scope);
    java += &writer.statements(2, &mut scope);
    java + &writer.fill("#return\n}\n}\n\n", &scope)
}

/// The body of a case, which makes some variables, works on them, and prints them all.
fn case(writer: &mut Writer, family: &Scope) -> String {
    let mut scope = family.inside(None);
    scope.nesting = 2;
    let container = writer.pick(&Type::CONTAINERS);
    let mut types = vec![Type::Int, container, container];
    types.extend([writer.pick(&Type::VALUES), writer.pick(&Type::VALUES)]);
    types.push(writer.pick(&Type::CONTAINERS));
    if writer.chance(0.6) {
        // The port usually has to share changing objects that are in a list. So objects that are
        // meant to be lent are seldom put in one.
        let is_lent = scope.allows(Need::Changes) && !scope.allows(Need::Shares);
        let has_list = writer.chance(if is_lent { 0.05 } else { 0.5 });
        let second = if has_list {
            Type::Objects
        } else {
            Type::Object
        };
        types.extend([Type::Object, second]);
    }
    let mut java = String::new();
    for ty in types {
        java += &writer.declaration(ty, &mut scope);
    }
    java += &writer.statements(5, &mut scope);
    for variable in &scope.variables {
        let name = &variable.name;
        let shown = match variable.ty {
            Type::Array => format!("Arrays.toString({name})"),
            Type::Slot => format!("{name}.get()"),
            _ => name.clone(),
        };
        java += &format!("System.out.println(\"{name} = \" + {shown});\n");
    }
    java
}

/// Indents each line by the blocks that are open at it.
fn indented(java: &str) -> String {
    let (mut result, mut level) = (String::new(), 0);
    for line in java.lines().map(str::trim) {
        level -= usize::from(line.starts_with('}'));
        result += &format!("{}{line}\n", "    ".repeat(level));
        level += usize::from(line.ends_with('{'));
    }
    result
}
