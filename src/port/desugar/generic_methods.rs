//! A trait object cannot have a generic method. So such a method is monomorphised here: it is
//! copied once for each set of type arguments with which the program calls it, as rustc would copy
//! any other generic function.

use std::collections::{BTreeMap, HashMap};

use crate::port::analysis::hierarchy::Hierarchy;
use crate::port::ir::*;

/// Polymorphic recursion, in which a method calls itself with ever longer types, would need
/// infinitely many copies.
const MOST_COPIES: usize = 16;

pub fn desugar(world: &mut World) {
    let is_generic = |method: &Method| method.is_virtual() && !method.type_parameters.is_empty();
    if !world.methods.values().any(is_generic) {
        return;
    }
    let hierarchy = Hierarchy::new(world);
    let mut families: Vec<Family> = Vec::new();
    for (id, method) in world
        .methods
        .iter()
        .filter(|(_, method)| is_generic(method))
    {
        if hierarchy.is_open(method.class) || !method.overrides.is_empty() {
            match families.iter_mut().find(|family| {
                hierarchy.signature(family.originals[0].0) == hierarchy.signature(id)
            }) {
                Some(family) => family.originals.push((id, method.clone())),
                None => families.push(Family {
                    originals: vec![(id, method.clone())],
                    copies: Vec::new(),
                }),
            }
        }
    }
    for &(id, Method { class, .. }) in families.iter().flat_map(|family| &family.originals) {
        world.classes[class].methods.retain(|&other| other != id);
        let method = &mut world.methods[id];
        (method.role, method.body, method.overrides) = (Role::Inlined, Vec::new(), Vec::new());
    }
    // A copy may call for further copies. A method that nothing calls gets one too, so that its code is not lost.
    loop {
        let count = world.methods.len();
        super::change_bodies(world, |world, _, body| {
            PartMut::Block(body).change_expressions(|value| {
                families
                    .iter_mut()
                    .for_each(|family| family.redirect(world, value))
            });
        });
        if world.methods.len() == count {
            let Some(unused) = families.iter_mut().find(|family| family.copies.is_empty()) else {
                return;
            };
            let arguments = vec![Ty::TEXT; unused.originals[0].1.type_parameters.len()];
            unused.copy(world, arguments);
        }
    }
}

/// Generic methods that override each other.
struct Family {
    originals: Vec<(MethodId, Method)>,
    /// The type arguments of each set of copies, and the copy of each original.
    copies: Vec<(Vec<Ty>, BTreeMap<MethodId, MethodId>)>,
}

impl Family {
    /// If `value` calls one of the originals, makes it call the right copy.
    fn redirect(&mut self, world: &mut World, value: &mut Expr) {
        let ExprKind::Call(call) = &mut value.kind else {
            return;
        };
        let Some((_, method)) = self.originals.iter().find(|(id, _)| *id == call.method) else {
            return;
        };
        let declared = method
            .parameters
            .iter()
            .map(|&local| &world.locals[local].ty)
            .chain([&method.result]);
        let actual = call
            .arguments
            .iter()
            .map(|argument| &argument.ty)
            .chain([&value.ty]);
        let pairs: Vec<(&Ty, &Ty)> = declared.zip(actual).collect();
        let argument = |parameter: &TypeParameter| {
            pairs
                .iter()
                .find_map(|(declared, actual)| argument_for(parameter, declared, actual))
                .unwrap_or(Ty::TEXT)
        };
        let arguments: Vec<Ty> = method.type_parameters.iter().map(argument).collect();
        let own = &world.classes[method.class].parameters;
        let is_foreign = |part: &Ty| {
            matches!(&part.kind, Kind::Parameter(name)
            if own.iter().all(|parameter| parameter.name != *name))
        };
        let is_same =
            |(known, _): &(Vec<Ty>, _)| known.iter().zip(&arguments).all(|(a, b)| a.is_same(b));
        if !self.copies.iter().any(is_same) {
            if self.copies.len() == MOST_COPIES
                || arguments.iter().flat_map(Ty::parts).any(is_foreign)
            {
                value.kind = ExprKind::Unported(Topic::Overloads.gap("a trait object cannot have a generic method, and this call has no one type for it"));
                return;
            }
            self.copy(world, arguments.clone());
        }
        let (known, copies) = self
            .copies
            .iter()
            .find(|copy| is_same(copy))
            .expect("it has just been made");
        for (a, b) in known.iter().zip(&arguments) {
            world.unify(a, b);
        }
        call.method = copies[&call.method];
    }

    fn copy(&mut self, world: &mut World, arguments: Vec<Ty>) {
        let types: String = arguments
            .iter()
            .map(|ty| {
                format!(
                    "For{}",
                    world.describe(&ty.clone().with_null(world.message))
                )
            })
            .collect();
        let mut copies = BTreeMap::new();
        for (id, original) in &self.originals {
            let mut method = specialised(world, original, &arguments);
            if !self.copies.is_empty() {
                method.name += &types;
            }
            let copy = world.methods.alloc(method);
            world.classes[original.class].methods.push(copy);
            copies.insert(*id, copy);
        }
        for &copy in copies.values() {
            let overrides = &mut world.methods[copy].overrides;
            *overrides = overrides
                .iter()
                .filter_map(|upper| copies.get(upper).copied())
                .collect();
        }
        self.copies.push((arguments, copies));
    }
}

/// What stands in `actual` where `declared` has the `parameter`.
fn argument_for(parameter: &TypeParameter, declared: &Ty, actual: &Ty) -> Option<Ty> {
    match &declared.kind {
        Kind::Parameter(name) if *name == parameter.name => Some(actual.non_null()),
        _ => declared
            .arguments()
            .iter()
            .zip(actual.arguments())
            .find_map(|(declared, actual)| argument_for(parameter, declared, actual)),
    }
}

/// The `original` with these type `arguments`, and with variables of its own.
fn specialised(world: &mut World, original: &Method, arguments: &[Ty]) -> Method {
    let mut method = original.clone();
    let parameters = std::mem::take(&mut method.type_parameters);
    let fill = |ty: &mut Ty| *ty = ty.substitute(&parameters, arguments);
    let mut locals = HashMap::new();
    for local in Part::Block(&original.body)
        .all()
        .flat_map(Part::declared)
        .chain(original.parameters.clone())
    {
        let Local { name, ty, .. } = &world.locals[local];
        locals.insert(
            local,
            world.new_local(&name.clone(), ty.substitute(&parameters, arguments)),
        );
    }
    let rename = |local: &mut LocalId| *local = locals.get(local).copied().unwrap_or(*local);
    method.parameters.iter_mut().for_each(rename);
    method
        .declared_result
        .iter_mut()
        .chain([&mut method.result])
        .for_each(fill);
    PartMut::Block(&mut method.body).change_all(&mut |part| match part {
        PartMut::Stmt(statement) => match &mut statement.kind {
            StmtKind::Declare(local, _) | StmtKind::ForEach { item: local, .. } => rename(local),
            StmtKind::Loop(java) => java
                .counter
                .iter_mut()
                .for_each(|(counter, _)| rename(counter)),
            StmtKind::Try(java) => java
                .catches
                .iter_mut()
                .for_each(|catch| rename(&mut catch.binding)),
            _ => {}
        },
        PartMut::Expr(value) => {
            fill(&mut value.ty);
            match &mut value.kind {
                ExprKind::Local(local) | ExprKind::InstanceOf(.., Some(local)) => rename(local),
                ExprKind::Library(call) => fill(&mut call.subject),
                ExprKind::Lambda(lambda) => {
                    fill(&mut lambda.result);
                    lambda.parameters.iter_mut().for_each(rename);
                }
                _ => {}
            }
        }
        PartMut::Block(_) => {}
    });
    method
}
