//! Class hierarchy analysis: which classes become traits, and which methods a virtual call can
//! dispatch to.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use la_arena::ArenaMap;

use crate::port::ir::*;

pub struct Hierarchy {
    descendants: ArenaMap<ClassId, Vec<ClassId>>,
    families: Partition<ClassId>,
    /// Methods that override each other, which share a name and a signature.
    signatures: Partition<MethodId>,
    overriders: HashMap<MethodId, Vec<MethodId>>,
    called_by_super: HashSet<MethodId>,
    open: HashSet<ClassId>,
    with_lambdas: HashSet<ClassId>,
    type_arguments: Vec<ClassId>,
}

impl Hierarchy {
    pub fn new(world: &World) -> Self {
        let mut descendants: ArenaMap<_, _> = world
            .classes
            .iter()
            .map(|(id, _)| (id, Vec::new()))
            .collect();
        let (mut families, mut signatures) = (Partition(HashMap::new()), Partition(HashMap::new()));
        for (class, _) in world.classes.iter() {
            for ancestor in world.ancestors(class).into_iter().skip(1) {
                descendants[ancestor].push(class);
                families.join(class, ancestor);
            }
        }
        let mut overriders = HashMap::<_, Vec<_>>::new();
        let (mut called_by_super, mut with_lambdas) = (HashSet::new(), HashSet::new());
        for (id, method) in world.methods.iter() {
            for &upper in &method.overrides {
                signatures.join(id, upper);
                overriders.entry(upper).or_default().push(id);
            }
            for value in Part::Block(&method.body).expressions() {
                match &value.kind {
                    ExprKind::Call(call) if call.is_super => {
                        _ = called_by_super.insert(call.method)
                    }
                    ExprKind::Stored(_) => with_lambdas.extend(value.ty.class()),
                    _ => {}
                }
            }
        }
        let is_open =
            |(id, class): &(ClassId, &Class)| class.is_abstract || !descendants[*id].is_empty();
        let open = world
            .classes
            .iter()
            .filter(is_open)
            .map(|(id, _)| id)
            .collect();
        let arguments = world
            .type_arguments()
            .into_iter()
            .filter_map(|(ty, _)| ty.class());
        let mut type_arguments: Vec<ClassId> = arguments
            .flat_map(|class| [&[class], &descendants[class][..]].concat())
            .collect();
        type_arguments.sort();
        type_arguments.dedup();
        Self {
            type_arguments,
            descendants,
            families,
            signatures,
            overriders,
            called_by_super,
            open,
            with_lambdas,
        }
    }

    /// Whether a variable of this type can hold objects of more than one class. Such a class is
    /// called open, and becomes a trait.
    pub fn is_open(&self, class: ClassId) -> bool {
        self.open.contains(&class)
    }

    /// Whether it is an interface that a lambda implements.
    pub fn has_lambdas(&self, class: ClassId) -> bool {
        self.with_lambdas.contains(&class)
    }

    /// The classes whose objects a type parameter can stand for.
    pub fn type_arguments(&self) -> &[ClassId] {
        &self.type_arguments
    }

    pub fn descendants(&self, class: ClassId) -> &[ClassId] {
        &self.descendants[class]
    }

    /// The class that represents the family of `class`. A family is all the classes that are
    /// related by inheritance.
    pub fn family(&self, class: ClassId) -> ClassId {
        self.families.leader(class)
    }

    /// The method that represents `method` and all the methods that it overrides or is overridden
    /// by.
    pub fn signature(&self, method: MethodId) -> MethodId {
        self.signatures.leader(method)
    }

    pub fn overriders(&self, method: MethodId) -> &[MethodId] {
        self.overriders.get(&method).map_or(&[], Vec::as_slice)
    }

    /// The bodies that a call may run.
    pub fn targets(&self, call: &Call) -> Vec<MethodId> {
        let others = if call.is_super {
            &[]
        } else {
            self.overriders(call.method)
        };
        [&[call.method], others].concat()
    }

    /// Whether a trait declares this method. That is so if the method's class is open, and does not
    /// inherit the method from a supertype. Such a declaration is called a slot.
    pub fn is_slot(&self, world: &World, id: MethodId) -> bool {
        let method = &world.methods[id];
        let is_inherited = method
            .overrides
            .iter()
            .any(|&it| world.is_subtype(method.class, world.methods[it].class));
        self.is_open(method.class)
            && !method.is_static
            && method.role != Role::Constructor
            && !is_inherited
    }

    /// The declarations of `method` in all the traits that `class` has.
    pub fn slots(&self, world: &World, class: ClassId, method: MethodId) -> Vec<MethodId> {
        self.relatives(world, class, method)
            .filter(|&it| self.is_slot(world, it))
            .collect()
    }

    /// The body that an object of `class` runs for `method`.
    pub fn implementation(
        &self,
        world: &World,
        class: ClassId,
        method: MethodId,
    ) -> Option<MethodId> {
        let bodies: Vec<_> = self
            .relatives(world, class, method)
            .filter(|&it| !world.methods[it].is_abstract)
            .collect();
        let is_overridden = |body: &MethodId| {
            bodies
                .iter()
                .any(|&it| world.methods[it].overrides.contains(body))
        };
        bodies.iter().copied().find(|it| !is_overridden(it))
    }

    /// Whether the method's body becomes a free function in its module. That is needed because in
    /// Rust a trait cannot override a method of its supertrait, and an override cannot call the
    /// default that it replaces.
    pub fn is_free_function(&self, world: &World, id: MethodId) -> bool {
        let method = &world.methods[id];
        self.is_open(method.class)
            && !method.is_abstract
            && (!self.is_slot(world, id) || self.called_by_super.contains(&id))
    }

    fn relatives(
        &self,
        world: &World,
        class: ClassId,
        method: MethodId,
    ) -> impl Iterator<Item = MethodId> {
        let signature = self.signature(method);
        let all = world
            .ancestors(class)
            .into_iter()
            .flat_map(|it| &world.classes[it].methods);
        all.copied()
            .filter(move |&it| self.signature(it) == signature)
    }
}

/// Disjoint sets that can be joined (union-find). The smallest member of a set is its leader, and
/// represents it.
struct Partition<T>(HashMap<T, T>);

impl<T: Copy + Ord + Hash> Partition<T> {
    fn leader(&self, member: T) -> T {
        std::iter::successors(Some(member), |it| self.0.get(it).copied())
            .last()
            .unwrap_or(member)
    }

    fn join(&mut self, a: T, b: T) {
        let (a, b) = (self.leader(a), self.leader(b));
        if a != b {
            self.0.insert(a.max(b), a.min(b));
        }
    }
}
