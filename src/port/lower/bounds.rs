//! The bounds of type parameters. Each parameter gets only the bounds that the code needs.
//!
//! A `T extends Animal` may be a struct or a pointer to one. So its bound is a separate trait,
//! whose only method converts the `T` to an `Animal`.

use super::classes::braced;
use super::{Item, Lowerer};
use crate::port::analysis::names::snake;
use crate::port::ir::*;

impl Lowerer<'_> {
    /// The parameters of a generic class or method, with their bounds.
    pub(super) fn bounded(&self, class: ClassId, parameters: &[TypeParameter]) -> Vec<String> {
        let family = self.facts.hierarchy.family(class);
        let with_bounds = |it: &TypeParameter| {
            let demanded = self
                .demands
                .bounds
                .iter()
                .filter(|(owner, name, _)| *owner == family && *name == it.name);
            let upcast = it.bound.map(|it| self.bound_trait(it));
            let bounds = ["Clone"]
                .into_iter()
                .chain(upcast.as_deref())
                .chain(it.is_comparable.then_some("Ord"))
                .chain(demanded.map(|it| it.2));
            format!(
                "{}: {} + 'static",
                it.name,
                Vec::from_iter(bounds).join(" + ")
            )
        };
        parameters.iter().map(with_bounds).collect()
    }

    /// Notes that the type parameters in `ty` must implement `bound`.
    pub(super) fn demand_bound(&mut self, ty: &Ty, bound: &'static str) {
        self.demand_bound_in(self.world.methods[self.method_id()].class, ty, bound);
    }

    fn demand_bound_in(&mut self, class: ClassId, ty: &Ty, bound: &'static str) {
        let family = self.facts.hierarchy.family(class);
        for part in ty.parts() {
            if let Kind::Parameter(name) = &part.kind {
                self.demands.bounds.insert((family, name.clone(), bound));
            }
        }
    }

    /// If a class passes its `T` on to another generic class, gives that `T` the bounds that the
    /// other class needs.
    pub(super) fn inherit_bounds(&mut self, id: ClassId) {
        let (world, hierarchy) = (self.world, &self.facts.hierarchy);
        let class = &world.classes[id];
        let mut types = Vec::from_iter(class.fields.iter().map(|&it| &world.fields[it].ty));
        // Each entry has a class, one of its type parameters, and the type argument that is given
        // for it here.
        let mut uses = Vec::new();
        for method in class.methods.iter().map(|&it| &world.methods[it]) {
            types.extend(method.parameters.iter().map(|&it| &world.locals[it].ty));
            types.push(&method.result);
            for value in Part::Block(&method.body).expressions() {
                types.push(&value.ty);
                if let ExprKind::Call(call) = &value.kind {
                    let callee = &world.methods[call.method];
                    for parameter in &callee.type_parameters {
                        uses.extend(
                            call.arguments
                                .iter()
                                .map(|it| (callee.class, parameter, &it.ty)),
                        );
                    }
                }
            }
        }
        let mentioned = types
            .into_iter()
            .flat_map(Ty::parts)
            .filter_map(|it| Some((it.class()?, it.arguments())));
        let inherited = class
            .supertypes
            .iter()
            .map(|(parent, arguments)| (*parent, &arguments[..]));
        for (other, arguments) in mentioned.chain(inherited) {
            let pairs = world.classes[other].parameters.iter().zip(arguments);
            uses.extend(pairs.map(|(parameter, argument)| (other, parameter, argument)));
        }
        for (other, parameter, argument) in uses {
            let all = self.demands.bounds.iter();
            let needed = all.filter(|it| it.0 == hierarchy.family(other) && it.1 == parameter.name);
            for bound in Vec::from_iter(needed.map(|it| it.2)) {
                self.demand_bound_in(id, argument, bound);
            }
        }
    }

    pub(super) fn bound_trait(&self, bound: ClassId) -> String {
        format!("Into{}", self.facts.names.types[&bound])
    }

    pub(super) fn bound_method(&self, bound: ClassId) -> String {
        format!("upcast_to_{}", snake(&self.facts.names.types[&bound]))
    }

    /// The trait for `T extends` this class, if some type parameter has that bound. Then an `impl`
    /// for this class of each such trait whose bound it meets.
    pub(super) fn bound_items(&mut self, class: ClassId) -> Vec<Item> {
        let parameters = || self.world.classes.values().flat_map(|it| &it.parameters);
        let mut bounds = self.world.ancestors(class);
        bounds.retain(|&bound| parameters().any(|it| it.bound == Some(bound)));

        let mut items = Vec::new();
        for bound in bounds {
            let (own, wanted) = (self.this_type(class), self.this_type(bound));
            let signature = format!(
                "fn {}(self) -> {}",
                self.bound_method(bound),
                self.ty(&wanted)
            );
            let name = self.bound_trait(bound);
            if bound == class {
                let doc = format!(
                    "/// What can stand for a `T extends {}`.",
                    self.world.classes[bound].name
                );
                items.push(braced(
                    &format!("{doc}\npub trait {name}"),
                    vec![(None, format!("{signature};"))],
                ));
            }
            if let Ok(body) = self.change_kind("self", &own, &wanted) {
                let head = format!(
                    "{} {name} for {}",
                    self.with_bounds("impl", class),
                    self.ty(&own)
                );
                items.push(braced(
                    &head,
                    vec![(None, format!("{signature} {{\n{body}\n}}"))],
                ));
            }
        }
        items
    }
}
