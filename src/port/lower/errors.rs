//! The crate's one `Error`, with a variant for each kind of exception.

use super::casts::Helper;
use super::{Item, Lowerer};
use crate::port::ir::*;
use crate::port::library::exceptions::{PANICS, full_name};

impl Lowerer<'_> {
    pub(super) fn variant(&self, exception: Exception) -> String {
        let short = |it| {
            Some(self.exception_name(it).trim_end_matches("Exception"))
                .filter(|it| !it.is_empty())
                .unwrap_or("Other")
        };
        let earlier = self
            .facts
            .throws
            .variants
            .range(..exception)
            .filter(|&&it| short(it) == short(exception))
            .count();
        format!("{}{}", short(exception), "Too".repeat(earlier))
    }

    pub(super) fn error_items(&mut self) -> Vec<Item> {
        let is_optional = self.is_optional(&Ty {
            kind: Kind::Text,
            null: self.world.message,
        });
        let message_type = if is_optional {
            "Option<String>"
        } else {
            "String"
        };
        let (mut variants, mut messages, mut names, mut panics) =
            (String::new(), String::new(), String::new(), String::new());
        for &exception in &self.facts.throws.variants {
            let variant = self.variant(exception);
            let (ty, message, name) = match exception {
                Exception::Library(name) => (
                    message_type.to_owned(),
                    "it.clone()".to_owned(),
                    format!("(_) => {:?}", full_name(name)),
                ),
                Exception::Own(class) => (
                    self.ty(&self.this_type(class)),
                    self.message_of(class, is_optional),
                    self.full_name_of(class),
                ),
            };
            variants += &format!("{variant}({ty}),\n");
            messages += &format!("Self::{variant}(it) => {message},\n");
            names += &format!("Self::{variant}{name},\n");
        }
        for (name, words) in PANICS.iter().filter(|(name, _)| {
            self.facts
                .throws
                .variants
                .contains(&Exception::Library(name))
        }) {
            panics += &format!(
                "_ if text.contains({words:?}) => Some(Self::{}(java::message_of(text).into())),\n",
                self.variant(Exception::Library(name))
            );
        }
        let shown = match is_optional {
            true => {
                "match self.message() {\nSome(message) => write!(formatter, \"{name}: {message}\"),\nNone => formatter.write_str(name),\n}"
            }
            false => "write!(formatter, \"{name}: {}\", self.message())",
        };
        let from_panic = format!(
            "/// The exception that the JVM would have thrown where Rust panics with `text`.\npub fn from_panic(text: &str) -> Option<Self> {{\nmatch text {{\n{panics}_ => None,\n}}\n}}"
        );
        let methods = format!(
            "pub fn message(&self) -> {message_type} {{\nmatch self {{\n{messages}}}\n}}\n\n{}",
            if panics.is_empty() { "" } else { &from_panic }
        );
        let items = match variants.is_empty() {
            true => vec!["/// Nothing in this program throws.\n#[derive(Debug, Clone)]\npub enum Error {}".to_owned()],
            false => vec![
                format!("/// Every exception that this program throws or catches.\n#[derive(Clone)]\npub enum Error {{\n{variants}}}"),
                format!("impl Error {{\n/// The name of its class in Java, with the package.\npub fn full_name(&self) -> &'static str {{\nmatch self {{\n{names}}}\n}}\n\n{methods}\n}}"),
                format!("impl fmt::Display for Error {{\nfn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {{\nlet name = self.full_name();\n{shown}\n}}\n}}"),
                "impl fmt::Debug for Error {\nfn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {\nfmt::Display::fmt(self, formatter)\n}\n}".to_owned(),
                "impl std::error::Error for Error {}".to_owned(),
            ],
        };
        items.into_iter().map(Item::from).collect()
    }

    /// The end of a `match` arm, from the variant's parentheses on. It gives the full name of an
    /// exception whose top class is `root`.
    fn full_name_of(&mut self, root: ClassId) -> String {
        let classes = &self.world.classes;
        let own = &classes[root].full_name;
        if !self.demands.names_errors || !self.is_open(root) {
            return format!("(_) => {own:?}");
        }
        let below = self.facts.hierarchy.descendants(root).iter();
        let arms = String::from_iter(
            below.map(|&it| format!("{:?} => {:?},\n", classes[it].name, classes[it].full_name)),
        );
        let name = self.helper(Helper::ClassName(self.top_of(root)));
        format!("(it) => match it.{name} {{\n{arms}_ => {own:?},\n}}")
    }

    fn message_of(&self, class: ClassId, is_optional: bool) -> String {
        let mut methods = self.world.classes[class].methods.iter().copied();
        let getter = methods
            .find(|&it| self.world.methods[it].name == "getMessage")
            .expect("every exception has it");
        let call = format!("it.{}()", self.facts.names.methods[&getter]);
        let call = if self.lent_field(getter).is_some() {
            call + ".to_owned()"
        } else {
            call
        };
        if is_optional && !self.is_optional(&self.world.methods[getter].result) {
            format!("Some({call})")
        } else {
            call
        }
    }
}
