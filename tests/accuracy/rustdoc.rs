//! Diagrams of published crates, against rustdoc's JSON.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use penguin_impact::uml::Model;
use serde_json::Value;
use tempfile::TempDir;

use crate::facts::{Fact, Facts, compare, model_of};
use crate::support::run;
use crate::support::sources::published;

const CRATES: [(&str, &str); 4] = [
    ("clap_builder", "4.6.10"),
    ("rayon", "1.12.0"),
    ("regex-syntax", "0.8.12"),
    ("sqlparser", "0.64.0"),
];
const KINDS: [&str; 4] = ["struct", "enum", "union", "trait"];

#[test]
#[ignore = "downloads and builds four crates"]
fn diagrams_agree_with_rustdoc() {
    for (name, version) in CRATES {
        let source = published(name, version);
        let truth = Truth::of(&Docs::of(name, version));
        let found = facts_of(&model_of(&source));
        compare(name, &found, &truth.written, &truth.optional, 0.998);
    }
}

fn facts_of(model: &Model) -> Facts {
    let types = model.types.iter().map(|it| Fact::Type(it.id.clone()));
    let arrows = model.relations.iter().filter_map(Fact::of_arrow);
    types.chain(arrows).collect()
}

/// rustdoc's description of a crate. Its format changes with each release of Rust, and only a few
/// of its keys are needed, so it is read without types of its own.
struct Docs {
    json: Value,
    /// The path of each of the crate's own types, by its number.
    paths: HashMap<u64, String>,
}

impl Docs {
    fn of(name: &str, version: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let manifest = format!(
            "package = {{ name = 'user', edition = '2024' }}\nlib.path = 'lib.rs'\n\
             dependencies.{name} = '={version}'\n[workspace]"
        );
        fs::write(folder.path().join("Cargo.toml"), manifest).unwrap();
        fs::write(folder.path().join("lib.rs"), "").unwrap();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["rustdoc", "--lib", "--target-dir=target", "-p", name, "--"]);
        cargo.args(["--document-private-items", "--document-hidden-items"]);
        // JSON is not a stable output of rustdoc, so it must be unlocked.
        cargo.args(["-Zunstable-options", "--output-format=json"]);
        run(cargo.env("RUSTC_BOOTSTRAP", "1").current_dir(&folder), "").success();

        let file = format!("target/doc/{}.json", name.replace('-', "_"));
        let json: Value =
            serde_json::from_slice(&fs::read(folder.path().join(file)).unwrap()).unwrap();
        let mut paths = HashMap::new();
        for (number, entry) in json["paths"].as_object().unwrap() {
            if entry["crate_id"] == 0 && KINDS.iter().any(|kind| entry["kind"] == *kind) {
                let names = list(&entry["path"])[1..].iter().filter_map(Value::as_str);
                paths.insert(
                    number.parse().unwrap(),
                    names.into_iter().collect::<Vec<_>>().join("::"),
                );
            }
        }
        Self { json, paths }
    }

    fn item(&self, number: &Value) -> &Value {
        &self.json["index"][number.to_string()]
    }

    /// The number of the crate's own type that `reference` names.
    fn own(&self, reference: &Value) -> Option<u64> {
        reference["id"]
            .as_u64()
            .filter(|it| self.paths.contains_key(it))
    }

    /// The types of the fields of a struct, a union or an enum's variants.
    fn field_types<'a>(&'a self, item: &'a Value) -> Vec<&'a Value> {
        let (kind, inner) = item["inner"]
            .as_object()
            .and_then(|it| it.iter().next())
            .unwrap();
        if kind == "struct_field" {
            return vec![inner];
        }
        let lists = [
            "/fields",
            "/variants",
            "/kind/tuple",
            "/kind/plain/fields",
            "/kind/struct/fields",
        ];
        let parts = lists
            .iter()
            .filter_map(|it| inner.pointer(it))
            .flat_map(list);
        parts
            .flat_map(|it| self.field_types(self.item(it)))
            .collect()
    }

    /// The crate's own types that `written` names, through aliases. `Self` is `this`.
    fn named_in(&self, written: &Value, this: Option<u64>) -> Vec<u64> {
        let inside = |part| self.named_in(part, this);
        match written {
            Value::Array(parts) => parts.iter().flat_map(inside).collect(),
            _ if written["generic"] == "Self" => this.into_iter().collect::<Vec<_>>(),
            // Neither `T::Item` nor `fn(T)` holds a `T`.
            Value::Object(parts)
                if parts.contains_key("qualified_path")
                    || parts.contains_key("function_pointer") =>
            {
                Vec::new()
            }
            Value::Object(parts) => {
                let aliased = &self.item(&written["id"])["inner"]["type_alias"]["type"];
                let deeper = parts.values().chain([aliased]).flat_map(inside);
                deeper.chain(self.own(written)).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// The facts of a crate, sorted by whether a reader of its source can be expected to find them.
#[derive(Default)]
struct Truth {
    written: Facts,
    /// What only a macro's expansion gives, and the impls for a reference or a box.
    optional: Facts,
}

impl Truth {
    fn of(docs: &Docs) -> Self {
        let mut truth = Self::default();
        let item = |number: u64| docs.item(&number.into());
        let is_plain: HashMap<u64, bool> = docs
            .paths
            .keys()
            .map(|&it| (it, is_written(item(it))))
            .collect();
        let mut add = |fact: fn(String, String) -> Fact, from: u64, to: u64, is_literal: bool| {
            let is_required = is_literal && is_plain[&from] && is_plain[&to];
            let side = if is_required {
                &mut truth.written
            } else {
                &mut truth.optional
            };
            side.insert(fact(docs.paths[&from].clone(), docs.paths[&to].clone()));
        };

        for &number in docs.paths.keys() {
            add(|path, _| Fact::Type(path), number, number, true);
            for field in docs.field_types(item(number)) {
                for held in docs.named_in(field, Some(number)) {
                    add(Fact::Holds, number, held, true);
                }
            }
            for bound in supertraits(&item(number)["inner"]["trait"]) {
                if let Some(parent) = docs.own(&bound["trait_bound"]["trait"]) {
                    add(Fact::Inherits, number, parent, true);
                }
            }
        }
        for entry in docs.json["index"].as_object().unwrap().values() {
            let block = &entry["inner"]["impl"];
            let Some(of_trait) = docs
                .own(&block["trait"])
                .filter(|_| block["blanket_impl"].is_null())
            else {
                continue;
            };
            match docs.own(&block["for"]["resolved_path"]) {
                Some(subject) => add(Fact::Inherits, subject, of_trait, is_written(entry)),
                None => {
                    for subject in docs.named_in(&block["for"], None) {
                        add(Fact::Inherits, subject, of_trait, false);
                    }
                }
            }
        }
        truth.optional = &truth.optional - &truth.written;
        truth
    }
}

/// The bounds after a trait's colon, and those of a `where Self:`.
fn supertraits(declaration: &Value) -> impl Iterator<Item = &Value> {
    let predicates = list(&declaration["generics"]["where_predicates"]).iter();
    let on_self = predicates
        .map(|it| &it["bound_predicate"])
        .filter(|it| it["type"]["generic"] == "Self");
    on_self
        .chain([declaration])
        .flat_map(|it| list(&it["bounds"]))
}

/// Whether the source has this declaration itself, and not a macro that writes it.
fn is_written(item: &Value) -> bool {
    let span = &item["span"];
    let source = span["filename"]
        .as_str()
        .map(|it| fs::read_to_string(Path::new(it)));
    let (Some(Ok(source)), Some(line)) = (source, span["begin"][0].as_u64()) else {
        return false;
    };
    let lines = source.lines().skip(line as usize - 1);
    let heading: String = lines
        .flat_map(|it| it.chars().chain([' ']))
        .take_while(|it| !"{;".contains(*it))
        .collect();
    let mut words = heading.split([' ', '<', '(']);
    let is_declaration = words.any(|word| word == "impl" || KINDS.contains(&word));
    is_declaration && !heading.contains(['$', '!'])
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
