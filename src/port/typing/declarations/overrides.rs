//! Which methods override which. Those that do must end up with one Rust signature.

use crate::port::ir::*;
use crate::port::typing::Typer;

impl Typer<'_> {
    pub fn link_overrides(&mut self) {
        let mut classes = Vec::from_iter(self.world.classes.iter().map(|(id, _)| id));
        classes.sort_by_cached_key(|&it| self.world.ancestors(it).len());
        for class in classes {
            // A class may implement an interface with a method that it inherits, so all the
            // methods that it has are compared, and not only its own.
            let ancestors = self.world.ancestors(class).into_iter();
            let mut methods =
                Vec::from_iter(ancestors.flat_map(|it| self.world.classes[it].methods.clone()));
            methods.retain(|&it| self.world.methods[it].is_virtual());
            for (index, &lower) in methods.iter().enumerate() {
                for &upper in &methods[index + 1..] {
                    if self.have_one_signature(class, lower, upper) {
                        let [a, b] = [lower, upper].map(|it| self.world.methods[it].class);
                        let (lower, upper) = if self.world.is_subtype(b, a) {
                            (upper, lower)
                        } else {
                            (lower, upper)
                        };
                        self.link(class, lower, upper);
                    }
                }
            }
        }
    }

    /// Lets a null flow from each of the program's own `getMessage` methods to the library's. One
    /// of them may be called through a library type such as `Exception`.
    pub fn link_messages(&mut self) {
        let getters = self.world.methods.values().filter(|it| {
            it.name == "getMessage" && self.world.library_exception(it.class).is_some()
        });
        for result in Vec::from_iter(getters.map(|it| it.result.null)) {
            self.world.flows.add_flow(result, self.world.message);
        }
    }

    fn have_one_signature(&self, class: ClassId, a: MethodId, b: MethodId) -> bool {
        let (a, b, this) = (
            &self.world.methods[a],
            &self.world.methods[b],
            self.this_type(class),
        );
        let type_in = |method: &Method, local: LocalId| {
            self.member_type(&self.world.locals[local].ty, &this, method.class)
        };
        let mut pairs = a.parameters.iter().zip(&b.parameters);
        a.name == b.name
            && a.class != b.class
            && a.parameters.len() == b.parameters.len()
            && pairs.all(|(&ours, &theirs)| type_in(a, ours).is_same(&type_in(b, theirs)))
    }

    fn link(&mut self, class: ClassId, lower: MethodId, upper: MethodId) {
        if self.world.methods[lower].overrides.contains(&upper) {
            return;
        }
        let (this, above) = (self.this_type(class), &self.world.methods[upper]);
        let types = above
            .parameters
            .iter()
            .map(|&it| &self.world.locals[it].ty)
            .chain([&above.result]);
        let mut types = Vec::from_iter(types.map(|it| self.member_type(it, &this, above.class)));
        let result = types.pop().expect("the result was added last");
        for (ty, local) in types
            .iter()
            .zip(self.world.methods[lower].parameters.clone())
        {
            self.unify(ty, &self.world.locals[local].ty.clone());
        }

        let below = &mut self.world.methods[lower];
        below.overrides.push(upper);
        let own_result = below.result.clone();
        if own_result.is_same(&result) {
            self.unify(&own_result, &result);
        } else if own_result.class().is_some() && result.class().is_some() {
            below.declared_result.get_or_insert(own_result);
            below.result = result;
        }
    }
}

impl Method {
    pub fn is_virtual(&self) -> bool {
        !self.is_static && !self.is_private && self.role != Role::Constructor
    }
}
