//! The crate's `Cargo.toml`, and its settings for cargo.

/// What a crate has that its manifest must know of.
pub struct Features {
    pub programs: usize,
    pub dependencies: Vec<Dependency>,
    pub has_braced_values: bool,
}

/// A crate that a port may use.
#[derive(Clone, Copy)]
pub enum Dependency {
    BigDecimal,
    BigInt,
    Tempfile,
    Downcast,
    DynClone,
    FancyRegex,
    Jiff,
}

impl Dependency {
    pub const ALL: [Self; 7] = [
        Self::BigDecimal,
        Self::Downcast,
        Self::DynClone,
        Self::FancyRegex,
        Self::Jiff,
        Self::BigInt,
        Self::Tempfile,
    ];

    /// Its name in Rust code.
    pub fn name(self) -> &'static str {
        match self {
            Self::BigDecimal => "bigdecimal",
            Self::BigInt => "num_bigint",
            Self::Tempfile => "tempfile",
            Self::Downcast => "downcast_rs",
            Self::DynClone => "dyn_clone",
            Self::FancyRegex => "fancy_regex",
            Self::Jiff => "jiff",
        }
    }

    fn line(self) -> &'static str {
        match self {
            Self::BigDecimal => r#"bigdecimal = "0.4""#,
            Self::BigInt => r#"num-bigint = "0.4""#,
            Self::Tempfile => r#"tempfile = "3""#,
            Self::Downcast => r#"downcast-rs = "2""#,
            Self::DynClone => r#"dyn-clone = "1""#,
            Self::FancyRegex => {
                r#"fancy-regex = { version = "0.22", default-features = false, features = ["std", "unicode", "variable-lookbehinds"] }"#
            }
            Self::Jiff => r#"jiff = "1""#,
        }
    }
}

pub const ONE_TEST_AT_A_TIME: &str = "\
# The tests may write the same files, so they run one at a time, as in JUnit.
[env]
RUST_TEST_THREADS = \"1\"
";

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
    let lines = features
        .dependencies
        .iter()
        .map(|dependency| dependency.line());
    let dependencies: String = lines.flat_map(|line| [line, "\n"]).collect();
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
