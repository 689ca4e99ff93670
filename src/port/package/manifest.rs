//! The crate's `Cargo.toml`.

pub fn manifest(name: &str, programs: usize, uses_dyn_clone: bool) -> String {
    let default_run = if programs > 1 {
        format!("default-run = \"{name}\"\n")
    } else {
        String::new()
    };
    let dependencies = if uses_dyn_clone {
        "dyn-clone = \"1\"\n"
    } else {
        ""
    };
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

[workspace]
"#
    )
}
