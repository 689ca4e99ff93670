//! The crate's `Cargo.toml`.

/// What a crate has that its manifest must know of.
pub struct Features {
    pub programs: usize,
    pub uses_downcast: bool,
    pub uses_dyn_clone: bool,
    pub has_braced_values: bool,
}

const ALLOW_BRACES: &str = "\
# Braces around one value end its borrow of a `RefCell`, or copy it before it changes.
unused_braces = \"allow\"
";

pub fn manifest(name: &str, features: &Features) -> String {
    let braces = if features.has_braced_values {
        ALLOW_BRACES
    } else {
        ""
    };
    let default_run = if features.programs > 1 {
        format!("default-run = \"{name}\"\n")
    } else {
        String::new()
    };
    let dependencies = [
        features.uses_downcast.then_some("downcast-rs = \"2\"\n"),
        features.uses_dyn_clone.then_some("dyn-clone = \"1\"\n"),
    ];
    let dependencies: String = dependencies.into_iter().flatten().collect();
    format!(
        r#"[package]
name = "{name}"
version = "0.1.0"
edition = "2024"
{default_run}
[lib]
# An example in a comment is still Java.
doctest = false

[dependencies]
{dependencies}
# Java's integers wrap around in silence. Here that stops the program, so that you can decide.
[profile.release]
overflow-checks = true

# Java compiles `1 / 0`, and fails only when that runs.
[lints.rust]
arithmetic_overflow = "warn"
unconditional_panic = "warn"
{braces}
[workspace]
"#
    )
}
