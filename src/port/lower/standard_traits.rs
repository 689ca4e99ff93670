//! `Display`, `PartialEq` and `Ord`, from `toString`, `equals` and `compareTo`.

use super::classes::{Member, braced};
use super::functions::Home;
use super::{Item, Lowerer};
use crate::port::ir::*;

const FMT: &str = "fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result";

impl Lowerer<'_> {
    pub(super) fn has_display(&self, class: ClassId) -> bool {
        self.world.is_enum(class) || self.world.special(class, &Role::ToString).is_some()
    }

    /// Whether this is a `toString` so simple that it needs no method beside `fmt`.
    pub(super) fn is_written_as_display(&self, id: MethodId) -> bool {
        let method = &self.world.methods[id];
        let is_alone = !self.is_open(method.class)
            && method.overrides.is_empty()
            && !self.facts.called.contains(&id);
        let is_plain = !self.facts.throws.is_fallible(&self.facts.hierarchy, id)
            && self.footprint(Part::Block(&method.body)).writes.is_empty();
        method.role == Role::ToString
            && is_alone
            && is_plain
            && matches!(
                method.body[..],
                [Stmt {
                    kind: StmtKind::Return(_),
                    ..
                }]
            )
    }

    pub(super) fn standard_impls(&mut self, class: ClassId) -> Vec<Item> {
        let names = &self.facts.names;
        let mut subjects = Vec::new();
        if self.is_open(class) {
            subjects.push(format!(
                "dyn {} + '_",
                self.with_parameters(&names.types[&class], class)
            ));
        }
        if self.has_struct(class) && !self.world.classes[class].is_abstract {
            subjects.push(self.with_parameters(&names.structs[&class], class));
        }
        let mut items = Vec::new();
        for subject in subjects {
            for (name, member) in self.standard_members(class) {
                items.push(braced(
                    &format!("{} {name} for {subject}", self.with_bounds("impl", class)),
                    Vec::from_iter(member),
                ));
            }
        }
        items
    }

    /// The traits of std that `class` has, each with its one method.
    fn standard_members(&mut self, class: ClassId) -> Vec<(&'static str, Option<Member>)> {
        let special = |role| self.world.special(class, &role);
        let (text, equals, order, hash) = (
            special(Role::ToString),
            special(Role::Equals),
            special(Role::CompareTo),
            special(Role::HashCode),
        );
        let (is_enum, family) = (
            self.world.is_enum(class),
            self.facts.hierarchy.family(class),
        );
        let in_family = |other: ClassId| self.facts.hierarchy.family(other) == family;
        let is_equated = self.world.equated.iter().any(|it| in_family(it.0));
        let is_hashed = self.demands.needs_hash_codes
            && (is_equated || self.world.hashed.iter().any(|&it| in_family(it)));
        let is_overridden_below = |role| {
            self.facts
                .hierarchy
                .descendants(class)
                .iter()
                .any(|&it| self.world.special(it, &role).is_some())
        };
        let (hides_equals, hides_hash) = (
            equals.is_none() && is_overridden_below(Role::Equals),
            hash.is_none() && is_overridden_below(Role::HashCode),
        );
        let function =
            |signature: &str, body: &str| Some((None, format!("{signature} {{\n{body}\n}}")));

        let mut members = Vec::new();
        match text {
            Some(id) if self.is_written_as_display(id) => members.push((
                "fmt::Display",
                Some((Some(id), format!("{FMT} {{\n{}\n}}", self.display_body(id)))),
            )),
            Some(id) => {
                let text = self.plain_call(class, id, false);
                let text = if self.is_optional(&self.world.methods[id].result) {
                    text + ".unwrap_or_else(|| \"null\".to_owned())"
                } else {
                    text
                };
                members.push((
                    "fmt::Display",
                    function(FMT, &format!("formatter.write_str(&{text})")),
                ));
            }
            None if is_enum => members.push((
                "fmt::Display",
                function(FMT, "formatter.write_str(self.constant_name())"),
            )),
            // The class is a type argument, and some generic class requires `Display` of its `T`.
            // So the impl must exist, even if it is never called.
            None if self.facts.type_arguments.contains(&class)
                && self.demands.bounds.iter().any(|it| it.2 == "fmt::Display") =>
            {
                let body = "todo!(\"this class has no `toString`, so Java shows its address\")";
                members.push(("fmt::Display", function(FMT, body)));
            }
            None => {}
        }
        if !is_enum && !hides_equals && (is_equated || equals.is_some() || order.is_some()) {
            let body = equals.map_or_else(
                || "std::ptr::addr_eq(self, other)".to_owned(),
                |it| self.plain_call(class, it, true),
            );
            members.push((
                "PartialEq",
                function("fn eq(&self, other: &Self) -> bool", &body),
            ));
        }
        if let Some(order) = order.filter(|_| !is_enum && !hides_equals) {
            members.push(("Eq", None));
            members.push((
                "PartialOrd",
                function(
                    "fn partial_cmp(&self, other: &Self) -> Option<Ordering>",
                    "Some(self.cmp(other))",
                ),
            ));
            members.push((
                "Ord",
                function(
                    "fn cmp(&self, other: &Self) -> Ordering",
                    &format!("{}.cmp(&0)", self.plain_call(class, order, true)),
                ),
            ));
        }
        if is_hashed && !hides_hash {
            let body = match (hash, equals) {
                (Some(hash), _) => self.plain_call(class, hash, false),
                _ if is_enum => "*self as i32".to_owned(),
                (None, None) => "(java::address(self) >> 4) as i32".to_owned(),
                (None, Some(_)) => "todo!(\"this class has `equals` but no `hashCode`, so Java's sets and maps lose it\")".to_owned(),
            };
            members.push((
                "java::HashCode",
                function("fn hash_code(&self) -> i32", &body),
            ));
        }
        members
    }

    /// A call of the method `id` on `self`, with the argument `other` if `has_other` is true. It is
    /// for the body of a std trait's method, which cannot return an error.
    fn plain_call(&mut self, class: ClassId, id: MethodId, has_other: bool) -> String {
        let (name, slots) = (
            &self.facts.names.methods[&id],
            self.facts.hierarchy.slots(self.world, class, id),
        );
        let other = if has_other {
            self.other_as_argument(id)
        } else {
            String::new()
        };
        let call = match slots.as_slice() {
            [first, _, ..] => format!(
                "{}::{name}(self, {other})",
                self.facts.names.types[&self.world.methods[*first].class]
            ),
            _ => format!("self.{name}({other})"),
        };
        self.scope.frame.is_fallible = false;
        self.checked(id, call)
    }

    /// The argument `other`, which std passes by reference, converted to the form that the method
    /// `id` takes.
    fn other_as_argument(&mut self, id: MethodId) -> String {
        let method = &self.world.methods[id];
        let ty = &self.world.locals[method.parameters[0]].ty;
        let is_optional = method.role == Role::CompareTo && self.is_optional(ty);
        let argument = match self.parameter_access(id, 0) {
            _ if !is_optional => "other",
            Some(_) => "Some(other)",
            None => "Some(other.clone())",
        };
        argument.to_owned()
    }

    fn display_body(&mut self, id: MethodId) -> String {
        let body = &self.world.methods[id].body;
        let StmtKind::Return(Some(value)) = &body[0].kind else {
            unreachable!("it was checked")
        };
        self.signature(id, Home::Inherent);
        let pieces = match &value.bare().kind {
            ExprKind::Format(pieces) => pieces.clone(),
            ExprKind::Literal(Literal::Text(text)) => vec![Piece::Text(text.clone())],
            _ => vec![Piece::Value(value.clone(), Style::default())],
        };
        self.body_or_stub(id, |this| {
            this.statement_or_gap(&body[0], |this| {
                Ok(format!(
                    "write!(formatter, {})",
                    this.format_arguments(&pieces)?
                ))
            })
            .0
        })
    }
}
