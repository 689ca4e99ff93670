//! Chooses the items of `helpers` that a crate needs: the ones that it calls, and the ones that
//! those call in turn.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::Dependency;
use super::helper_index::{Helper, Uses, helpers_in};

const SOURCES: [&str; 20] = [
    include_str!("helpers/control.rs"),
    include_str!("helpers/text.rs"),
    include_str!("helpers/patterns.rs"),
    include_str!("helpers/numbers.rs"),
    include_str!("helpers/formats.rs"),
    include_str!("helpers/collections.rs"),
    include_str!("helpers/hashes.rs"),
    include_str!("helpers/maps.rs"),
    include_str!("helpers/sets.rs"),
    include_str!("helpers/iterators.rs"),
    include_str!("helpers/random.rs"),
    include_str!("helpers/input.rs"),
    include_str!("helpers/output.rs"),
    include_str!("helpers/files.rs"),
    include_str!("helpers/dates.rs"),
    include_str!("helpers/times.rs"),
    include_str!("helpers/date_formats.rs"),
    include_str!("helpers/big_numbers.rs"),
    include_str!("helpers/heaps.rs"),
    include_str!("helpers/exceptions.rs"),
];

/// A type always has these methods. Without them, rustc could find one of its fields or variants unused.
#[rustfmt::skip]
const ESSENTIAL_METHODS: [&str; 6] = ["insert", "next_int", "print", "read_line", "standard", "write_fmt"];

static HELPERS: LazyLock<Vec<Helper>> =
    LazyLock::new(|| SOURCES.into_iter().flat_map(helpers_in).collect());

/// Parses the helpers now, so that [`helper_module`] need not wait for that.
pub fn parse_helpers() {
    LazyLock::force(&HELPERS);
}

/// The module with the helpers of these names, for code that uses these `crates`. A type has only those of its `methods` that are called.
pub fn helper_module(
    items: BTreeSet<String>,
    methods: BTreeSet<String>,
    crates: &BTreeSet<&str>,
) -> String {
    let mut wanted = Uses { items, methods };
    wanted.methods.extend(ESSENTIAL_METHODS.map(str::to_owned));
    loop {
        let before = wanted.clone();
        for helper in HELPERS
            .iter()
            .filter(|helper| before.items.contains(&helper.name))
        {
            wanted.add(&helper.uses);
            for member in helper.members_in(&before) {
                wanted.add(&member.uses);
            }
        }
        // Clippy wants whatever has a `len` to have an `is_empty` as well.
        if wanted.methods.contains("len") {
            wanted.methods.insert("is_empty".to_owned());
        }
        if wanted == before {
            break;
        }
    }
    // An `impl` for a type of another crate is no reason to depend on that crate.
    let is_possible = |helper: &&Helper| {
        helper
            .foreign_crate()
            .is_none_or(|name| crates.contains(name))
    };
    let chosen = HELPERS
        .iter()
        .filter(|helper| wanted.items.contains(&helper.name))
        .filter(is_possible);
    let items: Vec<String> = chosen.filter_map(|helper| helper.text(&wanted)).collect();
    let code = items.join("\n\n").replace("pub(super) ", "");
    format!("//! What Java's library does differently from Rust's.\n\n{code}\n")
}

impl Helper {
    fn members_in(&self, wanted: &Uses) -> impl Iterator<Item = &Self> {
        self.members
            .iter()
            .filter(|member| wanted.methods.contains(&member.name))
    }

    /// Its code, with the members that are `wanted`. An `impl` that would be empty has none.
    fn text(&self, wanted: &Uses) -> Option<String> {
        if self.members.is_empty() {
            return Some(self.code.to_owned());
        }
        let members: Vec<&str> = self.members_in(wanted).map(|member| member.code).collect();
        (!members.is_empty())
            .then(|| format!("{}\n    {}\n}}", self.code, members.join("\n\n    ")))
    }

    /// The dependency whose type this implements a trait for.
    fn foreign_crate(&self) -> Option<&'static str> {
        let (_, subject) = self
            .code
            .lines()
            .next()?
            .strip_prefix("impl ")?
            .split_once(" for ")?;
        Dependency::ALL
            .map(Dependency::name)
            .into_iter()
            .find(|name| subject.starts_with(name))
    }
}
