//! Gives the top of a hierarchy the methods of `Object` that a class below it overrides, so that
//! they can be called through any type of that hierarchy.

use crate::port::ir::*;
use crate::port::typing::Typer;

impl Typer<'_> {
    /// The type that stands for `Object` in the `equals` of `class`: the one interface at the top
    /// of its hierarchy, or else the top class.
    pub fn comparison_class(&self, class: ClassId) -> ClassId {
        let root = self.world.root_class(class);
        let tops = self
            .world
            .ancestors(root)
            .into_iter()
            .filter(|&it| self.world.classes[it].supertypes.is_empty());
        match Vec::from_iter(tops)[..] {
            [only]
                if self.seen_as(root, only).is_same(&self.this_type(only))
                    && self.world.classes[root].kind != ClassKind::Record =>
            {
                only
            }
            _ => root,
        }
    }

    pub fn add_object_methods(&mut self, classes: &[ClassId]) {
        for &top in classes {
            let declared = &self.world.classes[top];
            if declared.superclass.is_some()
                || declared.kind.is_interface() && !declared.supertypes.is_empty()
            {
                continue;
            }
            let below = Vec::from_iter(
                classes
                    .iter()
                    .copied()
                    .filter(|&it| it != top && self.world.is_subtype(it, top)),
            );
            let origin = declared.origin;
            let own_version = |class: ClassId, role: &Role| {
                let mut methods = self
                    .world
                    .superclasses(class)
                    .flat_map(|it| &self.world.classes[it].methods)
                    .map(|&it| &self.world.methods[it]);
                methods.any(|it| {
                    it.role == *role
                        && (it.span.is_some()
                            || self.world.classes[it.class].kind == ClassKind::Record)
                })
            };
            // For each method, this is `None` if no class overrides it. Otherwise it says whether
            // some object still uses the version from `Object`.
            let [text, equals, hash] = [Role::ToString, Role::Equals, Role::HashCode].map(|role| {
                let lacks_it =
                    |&it: &ClassId| !self.world.classes[it].is_abstract && !own_version(it, &role);
                let is_overridden = below.iter().any(|&it| own_version(it, &role));
                is_overridden
                    .then(|| below.iter().chain([&top]).any(lacks_it) || self.has_lambdas(top))
            });
            let compared = self.comparison_class(top);
            let agree = below.iter().all(|&it| {
                !own_version(it, &Role::Equals) || self.comparison_class(it) == compared
            });

            if let Some(is_reachable) = text {
                let gap =
                    Topic::ToString.gap("this class has no `toString`, so Java prints its address");
                self.add_default(
                    top,
                    "toString",
                    Role::ToString,
                    Vec::new(),
                    ExprKind::Unported(gap).typed(Ty::TEXT),
                    is_reachable,
                );
            }
            if let Some(is_reachable) = hash {
                let gap = Topic::Identity.gap("this class has no `hashCode`, so Java makes one up");
                self.add_default(
                    top,
                    "hashCode",
                    Role::HashCode,
                    Vec::new(),
                    ExprKind::Unported(gap).typed(Ty::INT),
                    is_reachable,
                );
            }
            if let Some(is_reachable) = equals.filter(|_| agree) {
                let other = self.new_local("other", self.this_type(compared));
                let this = ExprKind::This.typed(self.this_type(top));
                let same = ExprKind::Same(
                    Box::new(this),
                    Box::new(ExprKind::Local(other).typed(self.this_type(compared))),
                );
                if self.add_default(
                    top,
                    "equals",
                    Role::Equals,
                    vec![other],
                    same.typed(Ty::BOOLEAN),
                    is_reachable,
                ) && is_reachable
                {
                    self.world.identities.push((top, origin));
                }
            }
        }
    }

    /// Whether a lambda might stand for `class`.
    fn has_lambdas(&self, class: ClassId) -> bool {
        let is_lambda = |it: crate::java::syntax::Node<'_>| {
            matches!(it.kind(), "lambda_expression" | "method_reference")
                || it.kind() == "object_creation_expression" && it.child("class_body").is_some()
        };
        let mut files = self
            .program
            .units
            .values()
            .filter_map(|it| it.syntax.as_ref());
        self.world.only_abstract_method(class).is_some()
            && files.any(|it| it.root().descendants().any(is_lambda))
    }

    /// Adds `Object`'s version of a method to `top`, and returns whether it was added. The method
    /// is abstract unless `is_reachable` says that some object runs it.
    fn add_default(
        &mut self,
        top: ClassId,
        name: &str,
        role: Role,
        parameters: Vec<LocalId>,
        value: Expr,
        is_reachable: bool,
    ) -> bool {
        let added = self.add_unless_written(top, name, role, parameters, value);
        added
            .inspect(|&it| self.world.methods[it].is_abstract = !is_reachable)
            .is_some()
    }
}
