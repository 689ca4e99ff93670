//! The crate's one `Error`, with a variant for each kind of exception.

use super::standard_traits::{fmt_signature, write};
use crate::port::ir::*;
use crate::port::library::exceptions::full_name;
use crate::port::lower::paths::Dispatch;
use crate::port::lower::wanted::HelperKind;
use crate::port::lower::{Assembler, Context};
use crate::port::rust::{
    self, Access, ImplHead, Item, ItemKind, Path, Pattern, Signature, Type, TypeHead, Variant,
};

const PURPOSE: &str = "Every exception that this program throws or catches.";

impl Assembler<'_> {
    pub fn error_items(&mut self) -> Vec<Item> {
        let variant = |&exception: &Exception| Variant {
            name: self.context.variant(exception),
            payload: Some(match exception {
                Exception::Library(_) => self.context.ty(&self.context.message_type_of(exception)),
                Exception::Own(class) => self.context.ty(&self.world.this_type(class)),
            }),
        };
        let variants: Vec<Variant> = self.facts.throws.variants.iter().map(variant).collect();
        if variants.is_empty() {
            let error = error_enum(&["Debug", "Clone"], variants);
            return vec![error.documented("Nothing in this program throws.")];
        }
        let has_debug = |exception: &Exception| {
            !matches!(exception, Exception::Own(class)
            if !self.context.has_debug(*class))
        };
        let throws = &self.facts.throws;
        if !self.notes.wanted.names_errors
            && throws.from_panics.is_empty()
            && throws.variants.iter().all(has_debug)
        {
            return vec![
                error_enum(&["Debug", "Clone"], variants).documented(PURPOSE),
                error_impl(None, vec![self.context.message_method().public()]),
                error_impl(
                    Some("fmt::Display"),
                    vec![self.context.plain_display_method()],
                ),
                error_impl(Some("std::error::Error"), Vec::new()),
            ];
        }

        // The program shows its exceptions, so they must look as they do in Java.
        let methods = [self.full_name_method(), self.context.message_method()];
        let methods = methods.into_iter().chain(self.context.panic_converter());
        let formatter = [rust::variable("self"), rust::variable("formatter")];
        let fmt = |value: rust::Expr| Item::function(fmt_signature(), value.into_block());
        vec![
            error_enum(&["Clone"], variants).documented(PURPOSE),
            error_impl(None, methods.map(Item::public).collect()),
            error_impl(Some("fmt::Display"), vec![self.context.display_method()]),
            error_impl(
                Some("fmt::Debug"),
                vec![fmt(rust::call("fmt::Display::fmt", formatter))],
            ),
            error_impl(Some("std::error::Error"), Vec::new()),
        ]
    }

    fn full_name_method(&mut self) -> Item {
        let mut arms = Vec::new();
        for &exception in &self.facts.throws.variants {
            let (payload, name) = match exception {
                Exception::Library(name) => (Pattern::Wildcard, rust::text(&full_name(name))),
                Exception::Own(root)
                    if self.notes.wanted.names_errors && self.context.is_open(root) =>
                {
                    (Pattern::variable("it"), self.full_name_below(root))
                }
                Exception::Own(class) => {
                    let name = &self.world.classes[class].full_name;
                    (Pattern::Wildcard, rust::text(name))
                }
            };
            arms.push(rust::Arm::new(
                payload.inside(self.context.own_variant(exception)),
                name,
            ));
        }
        let signature = Signature::method("full_name", Access::Read, Type::StaticText);
        Item::function(signature, rust::variable("self").matched(arms).into_block())
            .documented("The name of its class in Java, with the package.")
    }

    /// The full name of the exception in the variable `it`, whose top class is `root`.
    fn full_name_below(&mut self, root: ClassId) -> rust::Expr {
        let classes = &self.world.classes;
        let arm = |&class: &ClassId| {
            let simple = Pattern::Literal(rust::Literal::Text(classes[class].name.clone()));
            rust::Arm::new(simple, rust::text(&classes[class].full_name))
        };
        let below = self.facts.hierarchy.descendants(root).iter().map(arm);
        let own = rust::Arm::new(Pattern::Wildcard, rust::text(&classes[root].full_name));
        let helper = self.context.helper(root, HelperKind::ClassName);
        self.notes.wanted.helpers.insert(helper);
        rust::variable("it")
            .invoke(self.context.helper_method(helper, Dispatch::Virtual), [])
            .matched(below.chain([own]))
    }
}

impl Context<'_> {
    pub fn exception_name(&self, exception: Exception) -> &str {
        match exception {
            Exception::Own(class) => &self.facts.names.types[&class],
            Exception::Library(name) => name,
        }
    }

    pub fn variant_path(&self, exception: Exception) -> Path {
        Path::from("Error").join(&self.variant(exception))
    }

    fn variant(&self, exception: Exception) -> String {
        let short = |exception| match self.exception_name(exception).trim_end_matches("Exception") {
            "" => "Other",
            name => name,
        };
        let earlier = self.facts.throws.variants.range(..exception);
        let namesakes = earlier.filter(|&&other| short(other) == short(exception));
        format!("{}{}", short(exception), "Too".repeat(namesakes.count()))
    }

    /// `Self::Variant`, inside an `impl` for `Error`.
    fn own_variant(&self, exception: Exception) -> Path {
        Path::from("Self").join(&self.variant(exception))
    }

    fn message_type(&self) -> Ty {
        Ty::TEXT.with_null(self.world.message)
    }

    fn message_type_of(&self, exception: Exception) -> Ty {
        if self.facts.throws.without_message.contains(&exception) {
            self.message_type()
        } else {
            Ty::TEXT
        }
    }

    /// The `Error` for an `exception` of the library, with a `message` that is not null.
    pub fn library_error(&self, exception: Exception, message: rust::Expr) -> rust::Expr {
        self.optional_if_needed(message, &self.message_type_of(exception))
            .inside(self.variant_path(exception))
    }

    fn message_method(&self) -> Item {
        let arm = |&exception: &Exception| {
            let message = match exception {
                Exception::Library(_) if self.facts.throws.without_message.contains(&exception) => {
                    rust::variable("it").method("clone", [])
                }
                Exception::Library(_) => self.optional_if_needed(
                    rust::variable("it").method("clone", []),
                    &self.message_type(),
                ),
                Exception::Own(class) => self.message_of(class),
            };
            let pattern = Pattern::variable("it").inside(self.own_variant(exception));
            rust::Arm::new(pattern, message)
        };
        let body = rust::variable("self").matched(self.facts.throws.variants.iter().map(arm));
        let signature = Signature::method("message", Access::Read, self.ty(&self.message_type()));
        Item::function(signature, body.into_block())
    }

    /// The message of the exception in the variable `it`, which is of `class`.
    fn message_of(&self, class: ClassId) -> rust::Expr {
        let mut methods = self.world.classes[class].methods.iter().copied();
        let getter = methods
            .find(|&method| self.world.methods[method].name == "getMessage")
            .expect("every exception has it");
        let method = self.own_method(getter, class, self.dispatch_on_class(class));
        let mut message = rust::variable("it").invoke(method, []);
        if self.plan.lent_field(getter).is_some() {
            message = message.method("to_owned", []);
        }
        if self.facts.is_optional(&self.world.methods[getter].result) {
            return message;
        }
        self.optional_if_needed(message, &self.message_type())
    }

    /// `from_panic`, if the program catches any exception that is a panic in Rust.
    fn panic_converter(&self) -> Option<Item> {
        let throws = &self.facts.throws;
        if throws.from_panics.is_empty() {
            return None;
        }
        let mut arms = Vec::new();
        for &exception in throws.from_panics.intersection(&throws.variants) {
            let Exception::Library(name) = exception else {
                continue;
            };
            let message = match self.facts.is_optional(&self.message_type_of(exception)) {
                true => rust::variable("message"),
                false => rust::variable("message").method("unwrap_or_default", []),
            };
            let class = Pattern::Literal(rust::Literal::Text(name.to_owned()));
            arms.push(rust::Arm::new(
                class,
                message.inside(self.own_variant(exception)).inside("Some"),
            ));
        }
        let body = match arms.is_empty() {
            true => rust::path("None"),
            false => rust::variable("class").matched(
                arms.into_iter()
                    .chain([rust::Arm::new(Pattern::Wildcard, rust::path("None"))]),
            ),
        };
        let signature = Signature::new("from_panic", Type::named("Self").inside("Option"))
            .with_parameter("class", Type::named("str").borrowed(Access::Read))
            .with_parameter("message", Type::named("String").inside("Option"));
        let doc =
            "The exception of this `class`, which the JVM would have thrown where Rust panics.";
        Some(Item::function(signature, body.into_block()).documented(doc))
    }

    fn plain_display_method(&self) -> Item {
        let message = rust::variable("self").method("message", []);
        let shown = if self.facts.is_optional(&self.message_type()) {
            let in_debug = rust::call("fmt::Debug::fmt", ["self", "formatter"].map(rust::variable));
            message.matched([
                rust::Arm::new(
                    Pattern::variable("message").inside("Some"),
                    write(vec![rust::variable("message").into()]),
                ),
                rust::Arm::new(Pattern::Path("None".into()), in_debug),
            ])
        } else {
            write(vec![message.into()])
        };
        Item::function(fmt_signature(), shown.into_block())
    }

    fn display_method(&self) -> Item {
        let name = || rust::variable("name");
        let with = |message: rust::Expr| write(vec![name().into(), ": ".into(), message.into()]);
        let message = rust::variable("self").method("message", []);
        let shown = if self.facts.is_optional(&self.message_type()) {
            let some = Pattern::variable("message").inside("Some");
            let without = rust::variable("formatter").method("write_str", [name()]);
            message.matched([
                rust::Arm::new(some, with(rust::variable("message"))),
                rust::Arm::new(Pattern::Path("None".into()), without),
            ])
        } else {
            with(message)
        };
        let full_name = rust::variable("self").method("full_name", []);
        let full_name = rust::Stmt::bind(Pattern::variable("name"), full_name);
        Item::function(fmt_signature(), vec![full_name, shown.without_semicolon()])
    }
}

fn error_enum(derives: &[&'static str], variants: Vec<Variant>) -> Item {
    let head = TypeHead {
        name: "Error".to_owned(),
        generics: Vec::new(),
        derives: derives.into(),
    };
    Item::from(ItemKind::Enum(head, variants)).public()
}

fn error_impl(implemented: Option<&'static str>, members: Vec<Item>) -> Item {
    let head = ImplHead {
        generics: Vec::new(),
        implemented: implemented.map(Path::from),
        subject: Type::named("Error"),
    };
    ItemKind::Impl(head, members).into()
}
