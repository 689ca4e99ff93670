//! Which class is below which.

use super::*;

impl World {
    /// `class` and all its supertypes, each once. Superclasses come before interfaces.
    pub fn ancestors(&self, class: ClassId) -> Vec<ClassId> {
        let mut found: Vec<_> = self.superclasses(class).collect();
        let mut next = 0;
        while let Some(&child) = found.get(next) {
            for (parent, _) in &self.classes[child].supertypes {
                if !found.contains(parent) {
                    found.push(*parent);
                }
            }
            next += 1;
        }
        found
    }

    /// `class`, its superclass, and so on.
    pub fn superclasses(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(class), |&it| self.classes[it].superclass)
    }

    pub fn root_class(&self, class: ClassId) -> ClassId {
        self.superclasses(class).last().unwrap_or(class)
    }

    pub fn is_subtype(&self, child: ClassId, parent: ClassId) -> bool {
        child == parent || self.ancestors(child).contains(&parent)
    }

    /// The class of a library that `class` descends from, if that is an exception.
    pub fn library_exception(&self, class: ClassId) -> Option<&str> {
        let name = self.classes[self.root_class(class)]
            .library_superclass
            .as_deref();
        name.filter(|name| crate::port::library::exceptions::is_known(name))
    }

    /// The type arguments that `ancestor` has in the type `class<arguments>`.
    pub fn arguments_as(
        &self,
        class: ClassId,
        arguments: &[Ty],
        ancestor: ClassId,
    ) -> Option<Vec<Ty>> {
        if class == ancestor {
            return Some(arguments.to_vec());
        }
        let declared = &self.classes[class];
        declared.supertypes.iter().find_map(|(parent, written)| {
            let given = written
                .iter()
                .map(|it| it.substitute(&declared.parameters, arguments));
            self.arguments_as(*parent, &given.into_iter().collect::<Vec<_>>(), ancestor)
        })
    }
}
