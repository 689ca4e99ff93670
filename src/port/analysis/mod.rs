//! What must be known of the whole program before any of it can be written in Rust.

pub mod call_order;
pub mod class_starts;
pub mod construction;
pub mod effects;
pub mod hierarchy;
pub mod names;
pub mod nulls;
pub mod ownership;
pub mod throws;
pub mod views;

use std::collections::{HashMap, HashSet};

use super::ir::*;
use effects::Effects;
use hierarchy::Hierarchy;
use names::Names;
use throws::Throws;
use views::Views;

/// The results of the analyses that do not depend on ownership.
pub struct Facts {
    pub world: World,
    pub hierarchy: Hierarchy,
    /// Every method, with each after those that it calls, as far as that is possible.
    pub call_order: Vec<MethodId>,
    pub effects: Effects,
    pub throws: Throws,
    pub views: Views,
    pub names: Names,
    /// Each type that a null can reach, and a line where such a null starts.
    pub nullable: HashMap<NullVar, Origin>,
    /// The classes that are the type of any field, variable or value.
    pub mentioned: HashSet<ClassId>,
    /// The methods that are called by name.
    pub called: HashSet<MethodId>,
    /// The classes that are used as a type argument anywhere.
    pub type_arguments: HashSet<ClassId>,
    /// The classes that a type parameter extends.
    pub bounds: HashSet<ClassId>,
    /// Whether a `double` or a `float` is used as a type argument anywhere.
    pub has_floating_type_argument: bool,
    /// The classes whose static code must run at the moment when Java runs it, and for which the
    /// port does not yet ensure that.
    pub visible_starts: HashSet<ClassId>,
}

impl Facts {
    pub fn new(mut world: World) -> Self {
        let hierarchy = Hierarchy::new(&world);
        let call_order = call_order::callees_first(&world, &hierarchy);
        let effects = Effects::new(&world, &hierarchy, &call_order);
        let declared = world
            .fields
            .values()
            .map(|it| &it.ty)
            .chain(world.locals.values().map(|it| &it.ty));
        let types = declared
            .chain(world.methods.values().map(|it| &it.result))
            .chain(world.expressions().map(|it| &it.ty));
        let called = world.expressions().filter_map(|it| {
            if let ExprKind::Call(call) = &it.kind {
                Some(call.method)
            } else {
                None
            }
        });
        let arguments = Vec::from_iter(world.type_arguments().into_iter().map(|(ty, _)| ty));
        let is_floating = |ty: &&Ty| ty.primitive().is_some_and(Primitive::is_floating);
        let parameters = world.classes.values().flat_map(|class| &class.parameters);
        Self {
            bounds: parameters.filter_map(|parameter| parameter.bound).collect(),
            has_floating_type_argument: arguments.iter().any(is_floating),
            type_arguments: arguments.into_iter().filter_map(Ty::class).collect(),
            views: Views::new(&world, &hierarchy, &effects),
            mentioned: types.flat_map(Ty::parts).filter_map(Ty::class).collect(),
            called: called.collect(),
            nullable: nulls::nullable(&mut world, &hierarchy, &effects),
            visible_starts: class_starts::with_visible_start(&world, &hierarchy, &effects),
            throws: Throws::new(&world, &hierarchy, &call_order),
            names: Names::new(&world, &hierarchy),
            world,
            hierarchy,
            call_order,
            effects,
        }
    }

    pub fn is_optional(&self, ty: &Ty) -> bool {
        ty.null.is_some_and(|var| self.nullable.contains_key(&var))
    }
}
