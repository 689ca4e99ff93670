//! Calls of Java's library: fills in the template of a row.

use super::code::{Binding, after, at_least, method, prefixed, receiver};
use super::values::{Access, Shape, Val};
use super::{Lowered, Lowerer};
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;
use crate::port::library::{Effect, Slot};

impl Lowerer<'_> {
    pub(super) fn library_call(
        &mut self,
        call: &LibraryCall,
        ty: &Ty,
        access: Access,
    ) -> Lowered<Val> {
        let mut setup = Vec::new();
        let call = self.without_chain(call, &mut setup)?;
        let mut found = self.fill_row(&call, ty, access, &mut setup)?;
        if is_chain_link(&call) {
            setup.push(found.code + ";");
            found = Shape::Temporary
                .of(self.owned(call.receiver.as_deref().expect("a builder has a receiver"))?);
        }
        if setup.is_empty() {
            return Ok(found);
        }
        Ok(Shape::Temporary.of(after(&setup, &self.copied(found, ty))))
    }

    /// The statements of a call whose result is not used.
    pub(super) fn library_statement(
        &mut self,
        call: &LibraryCall,
        ty: &Ty,
    ) -> Lowered<Vec<String>> {
        let mut lines = Vec::new();
        let call = self.without_chain(call, &mut lines)?;
        let code = self
            .fill_row(
                &call,
                &Ty {
                    kind: ty.kind.clone(),
                    null: None,
                },
                Access::Read,
                &mut lines,
            )?
            .code;
        let is_pure = call.row.effect == Effect::Reads || call.row.effect == Effect::Copies;
        lines.extend(
            (!code.is_empty()).then(|| format!("{}{code};", if is_pure { "let _ = " } else { "" })),
        );
        Ok(lines)
    }

    /// Turns `text.append(a).append(b)` into statements, and the last call into one on `text`.
    fn without_chain(
        &mut self,
        call: &LibraryCall,
        lines: &mut Vec<String>,
    ) -> Lowered<LibraryCall> {
        let Some(object) = call.receiver.as_deref() else {
            return Ok(call.clone());
        };
        let base = match &object.kind {
            ExprKind::Library(inner) if is_chain_link(inner) => {
                let inner = self.without_chain(inner, lines)?;
                let code = self.fill_row(&inner, &Ty::VOID, Access::Read, lines)?.code;
                lines.push(code + ";");
                *inner.receiver.expect("a builder has a receiver")
            }
            ExprKind::Library(_) | ExprKind::Call(_) if is_chain_link(call) => {
                self.spill(object, "builder", lines)?
            }
            _ => return Ok(call.clone()),
        };
        Ok(LibraryCall {
            receiver: Some(Box::new(base)),
            ..call.clone()
        })
    }

    fn fill_row(
        &mut self,
        call: &LibraryCall,
        ty: &Ty,
        access: Access,
        setup: &mut Vec<String>,
    ) -> Lowered<Val> {
        if let Some(size) = self.scope.measured.as_ref().filter(|it| it.answers(call)) {
            return Ok(Shape::Temporary.of(size.variable.clone()));
        }
        let measured = self.measure(call, setup)?;
        let outer = measured.map(|it| self.scope.measured.replace(it));
        let filled =
            self.with_receiver_first(call.receiver.as_deref(), setup, |this, receiver, setup| {
                let call = LibraryCall {
                    receiver,
                    ..call.clone()
                };
                this.fill_row_in_place(&call, ty, access, setup)
            });
        if let Some(outer) = outer {
            self.scope.measured = outer;
        }
        filled
    }

    fn fill_row_in_place(
        &mut self,
        call: &LibraryCall,
        ty: &Ty,
        access: Access,
        setup: &mut Vec<String>,
    ) -> Lowered<Val> {
        let (row, subject) = (call.row, &call.subject);
        if let Some(panic) = self.refusal(call)? {
            return Ok(Shape::Temporary.of(panic));
        }
        self.check_row(call, ty)?;
        let gives_place = matches!(row.result, Slot::Place(_) | Slot::Found(_));
        let own_access =
            Access::when(row.effect == Effect::Changes || gives_place && access == Access::Write);
        let outer = std::mem::take(&mut self.scope.is_borrowing);
        let mut object = match call.receiver.as_deref() {
            None => Shape::Temporary.of(""),
            Some(it) if row.effect == Effect::Consumes => {
                Shape::Temporary.of(self.converted(it, &it.ty.non_null())?)
            }
            Some(it) => self.object(it, own_access)?,
        };
        let runs_later = ty.lib() == Some(Lib::Stream)
            || call
                .arguments
                .iter()
                .any(|it| matches!(it.kind, ExprKind::Lambda(_)));
        if self.scope.is_borrowing
            && own_access == Access::Read
            && runs_later
            && row.effect != Effect::Consumes
        {
            // Code that runs during the call may change the collection, so the call works on a
            // copy.
            object = Shape::Temporary.of(format!("{{ {} }}", method(&object.code, "clone()")));
            self.scope.is_borrowing = false;
        }
        let is_borrowing = std::mem::replace(&mut self.scope.is_borrowing, false);

        let slots = row.parameters.iter().zip(&call.arguments);
        let mut arguments: Vec<_> = slots
            .map(|(slot, it)| self.slot_argument(*slot, it, call))
            .collect::<Lowered<_>>()?;
        if let Some(it) = call.receiver.as_deref()
            && (own_access == Access::Write || is_borrowing)
        {
            let target = if row.rust.contains("&mut $p")
                || own_access == Access::Write && row.rust.contains("$r[")
            {
                prefixed("&mut ", &object.code)
            } else {
                object.code.clone()
            };
            setup.extend(self.hoisted(it, &target, &call.arguments, &mut arguments)?);
        }
        self.scope.is_borrowing |= outer || is_borrowing;

        let is_our_map = self
            .collection_name(subject)
            .is_some_and(|it| it.starts_with("java::"));
        let template = match (row.name, arguments.as_mut_slice()) {
            ("putIfAbsent", _) if is_our_map => "$r.insert_if_absent($0, $1)",
            ("Collection", [items])
                if ty.lib().is_some_and(Lib::is_sequence)
                    && matches!(call.arguments[0].bare().kind, ExprKind::Items(_))
                    && let Some(literal) = items.strip_suffix(".into_iter()") =>
            {
                *items = literal.to_owned();
                "$0"
            }
            _ if self.ends_with_null(call) => row.rust_with_null(subject.lib()).unwrap_or(row.rust),
            _ => row.rust,
        };
        let code = fill(template, |name| {
            Some(match name {
                "r" => receiver(&object.code),
                "p" if matches!(object.shape, Shape::View | Shape::Borrowed) => {
                    prefixed("*", &object.code)
                        .replace("*&mut ", "")
                        .replace("*&", "")
                }
                "p" => object.code.clone(),
                "t" => self.view(object.clone(), subject, Access::Read),
                "v" => self.copied(object.clone(), subject),
                "e" => match subject.class() {
                    Some(class) => self.facts.names.types[&class].clone(),
                    // With `::<_>`, rustc uses std's default hasher, which it could not infer
                    // otherwise.
                    None => match self.collection_name(subject)? {
                        "HashSet" => "HashSet::<_>".to_owned(),
                        "HashMap" => "HashMap::<_, _>".to_owned(),
                        name => name.to_owned(),
                    },
                },
                "new" => format!("{}::new()", self.collection_name(ty)?),
                "sorted" if self.collection_name(subject)? == "java::AnySet" => {
                    "java::AnySet::sorted()".to_owned()
                }
                "sorted" => format!("{}::new()", self.collection_name(subject)?),
                "order" => self.natural_order(&subject.arguments()[0]).to_owned(),
                "mut" => access.suffix().to_owned(),
                position => {
                    arguments[position.trim_start_matches("not").parse::<usize>().ok()?].clone()
                }
            })
        });
        let code = code.ok_or_else(|| {
            Topic::Maps.gap("this set or map is sometimes sorted and sometimes not")
        })?;
        Ok(self.row_result(row.result, code, ty, subject))
    }

    fn row_result(&mut self, slot: Slot, code: String, ty: &Ty, subject: &Ty) -> Val {
        let held = |slot: &Slot| subject.arguments().get(usize::from(*slot == Slot::Value));
        let flatten = |this: &Self, slot, code: String| match held(slot) {
            Some(it) if this.is_optional(it) => method(&code, "flatten()"),
            _ => code,
        };
        match slot {
            Slot::Place(_) => Shape::Place.of(code),
            Slot::Found(inner)
                if self.form(ty) == Form::Owned
                    && !held(inner).is_some_and(|it| self.is_optional(it)) =>
            {
                Shape::Found.of(code)
            }
            Slot::Found(inner) => {
                self.share(ty);
                let copy = if self.is_copy(ty) {
                    "copied()"
                } else {
                    "cloned()"
                };
                Shape::Temporary.of(flatten(self, inner, method(&code, copy)))
            }
            Slot::Maybe(inner) if subject.lib().is_some() => {
                Shape::Temporary.of(flatten(self, inner, code))
            }
            Slot::New(..) | Slot::View(_) | Slot::Receiver
                if !is_builder_step(slot, subject, &code) =>
            {
                Shape::Temporary.of(self.stored_collection(code, ty))
            }
            _ => Shape::Temporary.of(code),
        }
    }
}

fn is_builder_step(slot: Slot, subject: &Ty, code: &str) -> bool {
    slot == Slot::Receiver
        && subject.lib() == Some(Lib::Builder)
        && !code.starts_with("String::new")
        && !code.starts_with("str::")
}

/// Whether the call changes a `StringBuilder` and gives the same one back.
fn is_chain_link(call: &LibraryCall) -> bool {
    call.row.result == Slot::Receiver && call.row.effect == Effect::Changes
}

/// Replaces each `$name` in `template` with its value. A value gets parentheses if the code around
/// it binds more tightly.
fn fill(template: &str, mut value_of: impl FnMut(&str) -> Option<String>) -> Option<String> {
    let (mut output, mut rest) = (String::new(), template);
    while let Some((before, after)) = rest.split_once('$') {
        let (name, after) = after.split_at(
            after
                .find(|it: char| !it.is_ascii_alphanumeric())
                .unwrap_or(after.len()),
        );
        output += before;
        let is_alone = (output.is_empty()
            || output.ends_with(['(', '['])
            || output.ends_with(", ")
            || output.ends_with("= "))
            && (after.is_empty() || after.starts_with([')', ']', ',']));
        let needed = match after.chars().next() {
            _ if is_alone => Binding::Loose,
            Some('.' | '[') if !after.starts_with("..") => Binding::Atom,
            _ => Binding::Prefix,
        };
        output += &at_least(needed, &value_of(name)?);
        rest = after;
    }
    Some(output + rest)
}
