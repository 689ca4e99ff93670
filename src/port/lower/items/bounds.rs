//! The bounds of type parameters. Each parameter gets only the bounds that the code needs.
//!
//! A `T extends Animal` may be a struct or a pointer to one. So its bound is a separate trait,
//! whose only method converts the `T` to an `Animal`.

use crate::port::analysis::abilities::Ability;
use crate::port::analysis::names::snake;
use crate::port::ir::*;
use crate::port::lower::Context;
use crate::port::rust::{
    self, Bound, Generic, Item, ItemKind, Path, Receiver, Signature, TraitHead,
};

impl Context<'_> {
    pub(super) fn class_generics(&self, class: ClassId) -> Vec<Generic> {
        self.generics(class, &self.world.classes[class].parameters)
    }

    /// The parameters of a generic class or method, with their bounds.
    pub(super) fn generics(&self, class: ClassId, parameters: &[TypeParameter]) -> Vec<Generic> {
        let family = self.facts.hierarchy.family(class);
        let generic = |parameter: &TypeParameter| {
            let mut abilities = self.facts.abilities.of(family, &parameter.name);
            if parameter.is_comparable && !abilities.contains(&Ability::Order) {
                abilities.push(Ability::Order);
            }
            let traits = [Path::from("Clone")]
                .into_iter()
                .chain(parameter.bound.map(|bound| self.bound_trait(bound)))
                .chain(
                    abilities
                        .into_iter()
                        .map(|ability| self.ability_path(ability)),
                );
            Generic {
                name: parameter.name.clone(),
                bounds: traits.map(Bound::Trait).chain([Bound::Static]).collect(),
            }
        };
        parameters.iter().map(generic).collect()
    }

    fn bound_trait_name(&self, bound: ClassId) -> String {
        format!("Into{}", self.facts.names.types[&bound])
    }

    fn bound_trait(&self, bound: ClassId) -> Path {
        self.type_beside(bound, &self.bound_trait_name(bound))
    }

    pub fn bound_method(&self, bound: ClassId) -> String {
        format!("upcast_to_{}", snake(&self.facts.names.types[&bound]))
    }

    /// The trait for `T extends` this class, if some type parameter has that bound. Then an `impl`
    /// for this class of each such trait whose bound it meets.
    pub(super) fn bound_items(&self, class: ClassId) -> Vec<Item> {
        let mut bounds = self.world.ancestors(class);
        bounds.retain(|bound| self.facts.bounds.contains(bound));

        let mut items = Vec::new();
        for bound in bounds {
            let (own, wanted) = (self.world.this_type(class), self.world.this_type(bound));
            let signature = Signature::new(&self.bound_method(bound), self.ty(&wanted))
                .with_receiver(Receiver::Owned);
            if bound == class {
                items.push(self.bound_declaration(bound, signature.clone()));
            }
            if let Ok(value) = self.change_kind(rust::variable("self"), &own, &wanted) {
                let members = vec![Item::function(signature, value.into_block())];
                let implemented = Some(self.bound_trait(bound));
                items.push(self.impl_block(class, implemented, self.ty(&own), members));
            }
        }
        items
    }

    fn bound_declaration(&self, bound: ClassId, method: Signature) -> Item {
        let head = TraitHead {
            name: self.bound_trait_name(bound),
            generics: Vec::new(),
            supertraits: Vec::new(),
        };
        let members = vec![ItemKind::Function(method, None).into()];
        let java = &self.world.classes[bound].name;
        Item::from(ItemKind::Trait(head, members))
            .public()
            .documented(format!("What can stand for a `T extends {java}`."))
    }

    fn ability_path(&self, ability: Ability) -> Path {
        Path::from(match ability {
            Ability::Equals => "PartialEq",
            Ability::Show => "fmt::Display",
            Ability::Hash => "java::HashCode",
            // Rust's `f64` is not `Ord`.
            Ability::Order if self.facts.has_floating_type_argument => "PartialOrd",
            Ability::Order => "Ord",
        })
    }
}
