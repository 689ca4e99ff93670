//! Inner, local and anonymous classes. Each outer object or variable that such a class uses becomes
//! one of its fields. Every constructor takes the values for these fields before its own parameters.

mod needs;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use super::{Home, change_bodies};
use crate::port::ir::*;
use needs::{Need, Needs};

/// The name of the field for the outer object. No Java variable is likely to have this name. In
/// Rust it loses its `$`.
const OUTER: &str = "$outer";

pub fn desugar(world: &mut World) {
    let needs = needs::find(world);
    if !needs.is_empty() {
        let mut captures = Captures::default();
        for (&class, needs) in &needs {
            captures.add_fields(world, class, needs.iter().copied());
        }
        change_bodies(world, |world, home, body| {
            PartMut::Block(body).change_all(&mut |part| pass_needs(world, &needs, home, part));
            PartMut::Block(body).change_expressions(|value| captures.replace(world, home, value));
        });
        for &class in needs.keys() {
            captures.add_stores(world, class);
        }
    }
    for class in world.classes.values_mut() {
        class.sugar.outer = None;
        class.sugar.variables_around.clear();
    }
}

/// Puts the hidden arguments before the written ones, if `part` calls a constructor.
fn pass_needs(world: &mut World, needs: &Needs, home: Home, part: PartMut<'_>) {
    let Some(made) = needs::class_made_by(world, part.as_part()) else {
        return;
    };
    let provider = needs::provider(world, home.class, part.as_part(), made);
    let argument = |need: &Need| {
        let (value, ty) = match (*need, provider.zip(world.classes[made].sugar.outer)) {
            (Need::Variable(local), _) => (world.local(local), world.locals[local].ty.clone()),
            (_, Some((provider, outer))) => (world.this(provider), world.seen_as(provider, outer)),
            (_, None) => {
                let gap = Topic::InnerClasses.gap("the object around this class is not known here");
                return ExprKind::Unported(gap).typed(Ty::VOID);
            }
        };
        world.converted(value, &ty)
    };
    let hidden = needs.get(&made).into_iter().flatten().map(argument);
    if let PartMut::Expr(Expr {
        kind: ExprKind::New(_, arguments),
        ..
    })
    | PartMut::Stmt(Stmt {
        kind: StmtKind::Construct(_, arguments),
        ..
    }) = part
    {
        arguments.splice(..0, hidden);
    }
}

/// The fields that have been added to each class, in the order of the hidden parameters.
#[derive(Default)]
struct Captures(HashMap<ClassId, Vec<(Need, FieldId)>>);

impl Captures {
    fn add_fields(&mut self, world: &mut World, class: ClassId, needs: impl Iterator<Item = Need>) {
        for (position, need) in needs.enumerate() {
            let (name, ty) = match need {
                Need::OuterObject => {
                    let outer = world.classes[class].sugar.outer;
                    (OUTER, world.this_type(outer.expect("it is an inner class")))
                }
                Need::Variable(local) => {
                    let name = needs::name_around(world, class, local);
                    (name.expect("it is captured"), world.local(local).ty)
                }
            };
            let name = name.to_owned();
            for constructor in world.constructors_of(class) {
                let parameter = world.new_local(&name, ty.clone());
                let parameters = &mut world.methods[constructor].parameters;
                parameters.insert(position, parameter);
            }
            let field = world.add_field(class, &name, ty);
            self.0.entry(class).or_default().push((need, field));
        }
    }

    /// javac stores these fields before it calls the superclass's constructor, which can see them.
    fn add_stores(&self, world: &mut World, class: ClassId) {
        for id in world.constructors_of(class) {
            if world.delegates(id) {
                continue;
            }
            for (position, &(_, field)) in self.0[&class].iter().enumerate() {
                let value = world.local(world.methods[id].parameters[position]);
                let store = StmtKind::Expr(world.assignment(world.own_field(field), value));
                let constructor = &mut world.methods[id];
                let store = store.at(constructor.origin);
                constructor.body.insert(position, store);
            }
        }
    }

    /// If `value` is an outer object or variable, replaces it with the copy that this class has.
    fn replace(&self, world: &World, home: Home, value: &mut Expr) {
        let copy = match (&value.kind, value.ty.class()) {
            (ExprKind::Local(local), _) => self.own(world, home, Need::Variable(*local)),
            (ExprKind::This, Some(wanted)) if wanted != home.class => {
                self.outer_object(world, home, wanted)
            }
            _ => None,
        };
        if let Some(copy) = copy {
            value.kind = copy.kind;
        }
    }

    fn outer_object(&self, world: &World, home: Home, wanted: ClassId) -> Option<Expr> {
        let mut object = self.own(world, home, Need::OuterObject)?;
        let outers = world.outer_classes(home.class).skip(1);
        for between in outers.take_while(|&outer| outer != wanted) {
            let (_, field) = self.find(between, Need::OuterObject)?;
            object = ExprKind::Field(Box::new(object), field).typed(world.fields[field].ty.clone());
        }
        Some(object)
    }

    /// The parameter that meets `need` in a constructor, or the field that meets it elsewhere.
    fn own(&self, world: &World, home: Home, need: Need) -> Option<Expr> {
        let (position, field) = self.find(home.class, need)?;
        let method = &world.methods[home.method?];
        Some(match method.role {
            Role::Constructor => world.local(method.parameters[position]),
            _ => world.own_field(field),
        })
    }

    fn find(&self, class: ClassId, need: Need) -> Option<(usize, FieldId)> {
        let fields = self.0.get(&class)?;
        let position = fields.iter().position(|&(met, _)| met == need)?;
        Some((position, fields[position].1))
    }
}
