//! Which methods override which. Those that do must end up with one Rust signature.

use super::*;

impl World {
    /// Fills in `overrides`, for the methods that `is_wanted` accepts.
    pub fn link_overrides(&mut self, is_wanted: impl Fn(&Method) -> bool) {
        let mut classes = self.class_ids();
        classes.sort_by_cached_key(|&class| self.ancestors(class).len());
        for class in classes {
            // A class may implement an interface with a method that it inherits, so all the
            // methods that it has are compared, and not only its own.
            let methods: Vec<MethodId> = self
                .all_methods(class)
                .filter(|(_, method)| method.is_virtual() && is_wanted(method))
                .map(|(id, _)| id)
                .collect();
            for (index, &first) in methods.iter().enumerate() {
                for &second in &methods[index + 1..] {
                    if !self.have_one_signature(class, first, second) {
                        continue;
                    }
                    if self.is_subtype(self.methods[second].class, self.methods[first].class) {
                        self.link(class, second, first);
                    } else {
                        self.link(class, first, second);
                    }
                }
            }
        }
    }

    fn have_one_signature(&self, class: ClassId, a: MethodId, b: MethodId) -> bool {
        let (a, b) = (&self.methods[a], &self.methods[b]);
        let type_in = |method: &Method, local: LocalId| {
            self.member_type(&self.locals[local].ty, &self.this_type(class), method.class)
        };
        let renamed: Vec<Ty> = a
            .type_parameters
            .iter()
            .map(|parameter| Ty::plain(Kind::Parameter(parameter.name.clone())))
            .collect();
        let mut pairs = a.parameters.iter().zip(&b.parameters);
        a.name == b.name
            && a.class != b.class
            && a.parameters.len() == b.parameters.len()
            && pairs.all(|(&ours, &theirs)| {
                type_in(a, ours)
                    .is_same(&type_in(b, theirs).substitute(&b.type_parameters, &renamed))
            })
    }

    fn link(&mut self, class: ClassId, lower: MethodId, upper: MethodId) {
        if self.methods[lower].overrides.contains(&upper) {
            return;
        }
        let mut types = self.signature_for(upper, &self.this_type(class));
        let renamed: Vec<Ty> = self.methods[lower]
            .type_parameters
            .iter()
            .map(|parameter| Ty::plain(Kind::Parameter(parameter.name.clone())))
            .collect();
        types
            .iter_mut()
            .for_each(|ty| *ty = ty.substitute(&self.methods[upper].type_parameters, &renamed));
        let result = types.pop().expect("the result comes last");
        for (ty, local) in types.iter().zip(self.methods[lower].parameters.clone()) {
            self.unify(ty, &self.locals[local].ty.clone());
        }

        let below = &mut self.methods[lower];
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
