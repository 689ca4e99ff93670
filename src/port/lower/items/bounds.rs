//! The bounds of type parameters. Each parameter gets only the bounds that the code needs.
//!
//! A `T extends Animal` may be a struct or a pointer to one. So its bound is a separate trait,
//! whose only method converts the `T` to an `Animal`.

use crate::port::analysis::names::snake;
use crate::port::ir::*;
use crate::port::lower::Lowerer;
use crate::port::lower::demands::Ability;
use crate::port::rust::{
    self, Bound, Generic, Item, ItemKind, Path, Receiver, Signature, TraitHead,
};

/// A type argument, and the parameter of a class or one of its methods that it is given for.
struct Given<'a> {
    class: ClassId,
    parameter: &'a TypeParameter,
    argument: &'a Ty,
}

impl Lowerer<'_> {
    pub(super) fn class_generics(&self, class: ClassId) -> Vec<Generic> {
        self.generics(class, &self.world.classes[class].parameters)
    }

    /// The parameters of a generic class or method, with their bounds.
    pub(super) fn generics(&self, class: ClassId, parameters: &[TypeParameter]) -> Vec<Generic> {
        let family = self.facts.hierarchy.family(class);
        let generic = |parameter: &TypeParameter| {
            let abilities = self.demands.abilities(family, &parameter.name);
            let traits = [Path::from("Clone")]
                .into_iter()
                .chain(parameter.bound.map(|bound| self.bound_trait(bound)))
                .chain(parameter.is_comparable.then(|| "Ord".into()))
                .chain(abilities.into_iter().map(Ability::path));
            Generic {
                name: parameter.name.clone(),
                bounds: traits.map(Bound::Trait).chain([Bound::Static]).collect(),
            }
        };
        parameters.iter().map(generic).collect()
    }

    /// Notes that the type parameters in `ty` must have this `ability`.
    pub fn demand_bound(&mut self, ty: &Ty, ability: Ability) {
        self.demand_bound_in(self.current_method().class, ty, ability);
    }

    fn demand_bound_in(&mut self, class: ClassId, ty: &Ty, ability: Ability) {
        let family = self.facts.hierarchy.family(class);
        for part in ty.parts() {
            if let Kind::Parameter(name) = &part.kind {
                self.demands.bounds.insert((family, name.clone(), ability));
            }
        }
    }

    /// If a class passes its `T` on to another generic class, gives that `T` the bounds that the
    /// other class needs.
    pub(super) fn inherit_bounds(&mut self, class: ClassId) {
        if self.demands.bounds.is_empty() {
            return;
        }
        for given in type_arguments_in(self.world, class) {
            let family = self.facts.hierarchy.family(given.class);
            for ability in self.demands.abilities(family, &given.parameter.name) {
                self.demand_bound_in(class, given.argument, ability);
            }
        }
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
    pub(super) fn bound_items(&mut self, class: ClassId) -> Vec<Item> {
        let mut bounds = self.world.ancestors(class);
        bounds.retain(|bound| self.facts.bounds.contains(bound));

        let mut items = Vec::new();
        for bound in bounds {
            let (own, wanted) = (self.this_type(class), self.this_type(bound));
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
}

/// Each type argument that the class `id` gives to a generic class or method.
fn type_arguments_in(world: &World, id: ClassId) -> Vec<Given<'_>> {
    let class = &world.classes[id];
    let fields = class.fields.iter();
    let mut types: Vec<&Ty> = fields.map(|&field| &world.fields[field].ty).collect();
    let mut found = Vec::new();
    for method in class.methods.iter().map(|&method| &world.methods[method]) {
        types.extend((method.parameters.iter()).map(|&local| &world.locals[local].ty));
        types.push(&method.result);
        for value in Part::Block(&method.body).expressions() {
            types.push(&value.ty);
            if let ExprKind::Call(call) = &value.kind {
                let callee = &world.methods[call.method];
                for parameter in &callee.type_parameters {
                    found.extend(call.arguments.iter().map(|argument| Given {
                        class: callee.class,
                        parameter,
                        argument: &argument.ty,
                    }));
                }
            }
        }
    }
    let parts = types.into_iter().flat_map(Ty::parts);
    let mentioned = parts.filter_map(|ty| Some((ty.class()?, ty.arguments())));
    let inherited = (class.supertypes.iter()).map(|(parent, arguments)| (*parent, &arguments[..]));
    for (class, arguments) in mentioned.chain(inherited) {
        let pairs = world.classes[class].parameters.iter().zip(arguments);
        found.extend(pairs.map(|(parameter, argument)| Given {
            class,
            parameter,
            argument,
        }));
    }
    found
}
