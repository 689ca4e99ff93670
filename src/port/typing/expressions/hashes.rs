//! `hashCode`, of an object or of several values.

use super::arguments::Argument;
use crate::port::ir::*;
use crate::port::typing::library::specials::MAKER;
use crate::port::typing::{BodyTyper, Typed};

impl<'a> BodyTyper<'a> {
    /// `System.identityHashCode(object)`
    pub fn identity_hash(&mut self, object: Expr) -> Typed {
        let class = object
            .ty
            .class()
            .filter(|&class| !self.world.is_enum(class) && !self.is_any_object(&object.ty));
        self.world.identities.push((
            class.ok_or_else(|| unknown("Object.hashCode"))?,
            self.origin,
        ));
        Ok(ExprKind::IdentityHash(Box::new(object)).typed(Ty::INT))
    }

    /// `Objects.hash`
    pub fn hash_of_all(&mut self, values: &[Argument<'a>]) -> Typed {
        let mut hashes = Vec::new();
        for value in values {
            let value = self.finished(value, None)?;
            hashes.push(self.hash_code(value)?);
        }
        let list = self.world.library_type(Lib::Array, vec![Ty::INT]);
        self.library_call(
            MAKER,
            None,
            "HashAll",
            &[Argument::Typed(ExprKind::Items(hashes).typed(list))],
            None,
        )
    }

    pub fn hash_code(&mut self, value: Expr) -> Typed {
        if let Some(lib @ (Lib::Set | Lib::Map)) = value.ty.lib() {
            let items = if lib == Lib::Map {
                self.call_on(value, "entrySet", &[], None)?
            } else {
                value
            };
            let list = self.copy_of(Lib::List, &Argument::Typed(items), None)?;
            self.world.note_hashed(&list.ty);
            return self.row_call(
                MAKER,
                None,
                &list.ty.clone(),
                "HashSum",
                &[Argument::Typed(list)],
                None,
            );
        }
        if value.ty.lib() == Some(Lib::Array) {
            return Err(unknown("Array.hashCode"));
        }
        let subject = self
            .world
            .library_type(Lib::Entry, vec![value.ty.clone(); 2]);
        self.world.note_hashed(&value.ty);
        if let Some(class) = value
            .ty
            .class()
            .filter(|&class| self.world.special(class, &Role::HashCode).is_none())
        {
            self.world.identities.push((class, self.origin));
        }
        self.row_call(
            MAKER,
            None,
            &subject,
            "HashCode",
            &[Argument::Typed(value)],
            None,
        )
    }
}
