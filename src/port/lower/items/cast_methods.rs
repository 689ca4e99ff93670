//! The methods that are added to a trait, so that its objects can be cast.

use crate::port::analysis::names::snake;
use crate::port::ir::*;
use crate::port::lower::paths::Dispatch;
use crate::port::lower::types::behind;
use crate::port::lower::wanted::{Helper, HelperKind};
use crate::port::lower::{Assembler, Context};
use crate::port::rust::{self, Access, Item, ItemKind, Receiver, Signature, Type};

impl Assembler<'_> {
    /// The helpers in the declaration of the trait of `host`. There, every cast fails.
    pub(super) fn declared_helpers(&self, host: ClassId) -> Vec<Item> {
        let declaration = |helper: Helper| {
            let is_cast = matches!(helper.kind, HelperKind::Cast(..) | HelperKind::Into(_));
            let body = is_cast.then(|| rust::path("None").into_block());
            ItemKind::Function(self.context.helper_signature(helper, None), body).into()
        };
        self.helpers_of(host).map(declaration).collect()
    }

    /// The helpers in the `impl` of the trait of `host`, for the struct of `class`.
    pub(super) fn implemented_helpers(&self, host: ClassId, class: ClassId) -> Vec<Item> {
        let implementation = |helper: Helper| {
            let this = rust::variable("self");
            let value = match helper.kind {
                HelperKind::Cast(target, _) | HelperKind::Into(target)
                    if !self.world.is_subtype(class, target) =>
                {
                    return None;
                }
                HelperKind::Into(target)
                    if self.plan.pointer(&self.world.this_type(target)).is_none() =>
                {
                    this.dereferenced().inside("Some")
                }
                HelperKind::Cast(..) | HelperKind::Into(_) => this.inside("Some"),
                HelperKind::Upcast(_) => this,
                HelperKind::ClassName => rust::text(&self.world.classes[class].name),
            };
            let signature = self.context.helper_signature(helper, Some(class));
            Some(Item::function(signature, value.into_block()))
        };
        self.helpers_of(host).filter_map(implementation).collect()
    }

    fn helpers_of(&self, host: ClassId) -> impl Iterator<Item = Helper> {
        let all = self.notes.wanted.helpers.iter().copied();
        all.filter(move |helper| helper.host == host)
    }
}

impl Context<'_> {
    /// The helper of this `kind` that an object of `class` has.
    pub fn helper(&self, class: ClassId, kind: HelperKind) -> Helper {
        let host = if matches!(kind, HelperKind::Upcast(_)) {
            class
        } else {
            self.top_of(class)
        };
        Helper { host, kind }
    }

    pub fn helper_method(&self, helper: Helper, dispatch: Dispatch) -> rust::Method {
        self.provider(helper.host, dispatch)
            .method(&self.helper_name(helper))
    }

    /// The top trait of the hierarchy, which declares the casts from `class`.
    pub fn top_of(&self, class: ClassId) -> ClassId {
        let root = self.world.root_class(class);
        match self.world.classes[root].supertypes.first() {
            Some((parent, _)) => self.top_of(*parent),
            None => root,
        }
    }

    fn helper_name(&self, helper: Helper) -> String {
        let name = |class| snake(&self.facts.names.types[&class]);
        let plain = match helper.kind {
            HelperKind::Cast(target, access) => access.method(&format!("as_{}", name(target))),
            HelperKind::Into(target) => format!("into_{}", name(target)),
            HelperKind::Upcast(access) => access.method(&format!("as_dyn_{}", name(helper.host))),
            HelperKind::ClassName => "class_name".to_owned(),
        };
        if self.is_ambiguous(helper) || self.facts.names.is_method(&plain) {
            format!("{}_{plain}", name(helper.host))
        } else {
            plain
        }
    }

    /// Whether a trait below the host gets its casts from another top trait, and so could have two
    /// helpers of one name.
    fn is_ambiguous(&self, Helper { host, kind }: Helper) -> bool {
        let has_other_top = |&class: &ClassId| self.is_open(class) && self.top_of(class) != host;
        !matches!(kind, HelperKind::Upcast(_))
            && self
                .facts
                .hierarchy
                .descendants(host)
                .iter()
                .any(has_other_top)
    }

    /// In an `impl` for `class`, the types have the type arguments that this class gives them.
    fn helper_signature(&self, helper: Helper, class: Option<ClassId>) -> Signature {
        let name = self.helper_name(helper);
        let seen = |target| {
            let arguments = self.inherited_arguments(class.unwrap_or(target), target);
            Ty::plain(Kind::Class(target, arguments))
        };
        match helper.kind {
            HelperKind::Cast(target, access) => {
                let reference = self.object_type(&seen(target)).borrowed(access);
                Signature::method(&name, access, reference.inside("Option"))
            }
            HelperKind::Into(target) => {
                let pointer = self.plan.pointer(&self.world.this_type(helper.host));
                let receiver = Receiver::Pointer(behind(pointer, Type::named("Self")));
                let result = self.ty(&seen(target)).inside("Option");
                Signature::new(&name, result).with_receiver(receiver)
            }
            HelperKind::Upcast(access) => {
                let reference = self.object_type(&seen(helper.host)).borrowed(access);
                Signature::method(&name, access, reference)
            }
            HelperKind::ClassName => Signature::method(&name, Access::Read, Type::StaticText),
        }
    }
}
