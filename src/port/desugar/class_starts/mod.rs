//! Static initialisation, which Java runs when a class is first used.
//!
//! Usually the program cannot see when that happens, and each field gets its value when it is first
//! read. If it can, the code becomes a method, the "start" of the class, which every use calls first.

mod lazy;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use super::{Home, change_bodies};
use crate::port::analysis::class_starts::{is_constant, visible_in};
use crate::port::ir::*;
use lazy::{initialize_lazily, return_default, static_fields};

/// A start changes static fields, which can make the time of another class's initialisation
/// observable too. So the pass runs again on the original code, until it reaches a fixpoint in
/// which no more classes need a start.
pub fn desugar(world: &mut World) {
    let written = Written::take(world);
    let mut starts = Starts::default();
    loop {
        starts.write(world, &written);
        let visible = visible_in(world);
        let mut more = world.class_ids();
        // The constants of an enum are patterns in Rust, and a pattern cannot run any code.
        more.retain(|class| {
            visible.contains(class) && !world.is_enum(*class) && !starts.0.contains_key(class)
        });
        if more.is_empty() {
            return;
        }
        for class in more {
            starts.0.insert(class, Start::declare(world, class));
        }
        written.restore(world);
    }
}

/// The code as it was before this pass.
struct Written {
    bodies: Vec<(MethodId, Vec<Stmt>)>,
    blocks: BTreeMap<ClassId, Vec<StaticBlock>>,
}

impl Written {
    fn take(world: &mut World) -> Self {
        let methods = world.methods.iter();
        let bodies = methods.map(|(id, method)| (id, method.body.clone()));
        let classes = world.classes.iter_mut();
        let blocks =
            classes.map(|(id, class)| (id, std::mem::take(&mut class.sugar.static_blocks)));
        Self {
            bodies: bodies.collect(),
            blocks: blocks.collect(),
        }
    }

    fn restore(&self, world: &mut World) {
        for (id, body) in &self.bodies {
            world.methods[*id].body.clone_from(body);
        }
    }
}

struct Start {
    method: MethodId,
    /// The field that says whether it has run.
    flag: FieldId,
    /// The fields that get their first values in it.
    fields: BTreeSet<FieldId>,
}

impl Start {
    fn declare(world: &mut World, class: ClassId) -> Self {
        let flag = world.add_field(class, "isStarted", Ty::BOOLEAN);
        world.make_static(flag);
        let method = world.add_method(class, "startClass", Role::Plain, Vec::new(), Ty::VOID);
        world.methods[method].is_static = true;
        world.methods[method].doc = "What Java does when this class is first used.".to_owned();
        world.classes[class].has_loose_start = false;
        world.classes[class].start = Some(method);
        Self {
            method,
            flag,
            fields: BTreeSet::new(),
        }
    }

    /// Moves the static code of `class` into this start, in the order of the source.
    fn gather(&mut self, world: &mut World, class: ClassId, blocks: &[StaticBlock]) {
        let mut steps: Vec<Stmt> = blocks.iter().flat_map(|block| block.body.clone()).collect();
        for (field, source) in static_fields(world, class) {
            if is_constant(world, field) {
                continue;
            }
            self.fields.insert(field);
            let default = return_default(world, field);
            let first_value = std::mem::replace(&mut world.methods[source].body, default);
            for mut step in first_value.into_iter().filter(|_| field != self.flag) {
                if let StmtKind::Return(Some(value)) = step.kind {
                    step.kind = StmtKind::Expr(world.assignment(world.static_field(field), value));
                }
                steps.push(step);
            }
        }
        steps.sort_by_key(|step| step.span.start);
        world.methods[self.method].body = steps;
    }

    /// `if (isStarted) return; isStarted = true;`
    fn guard(&self, world: &mut World) -> [Stmt; 2] {
        let (flag, origin) = (
            world.static_field(self.flag),
            world.fields[self.flag].origin,
        );
        let leave = vec![StmtKind::Return(None).at(origin)];
        let mark = world.assignment(flag.clone(), Expr::boolean(true));
        [StmtKind::If(flag, leave, Vec::new()), StmtKind::Expr(mark)].map(|kind| kind.at(origin))
    }
}

#[derive(Default)]
struct Starts(BTreeMap<ClassId, Start>);

impl Starts {
    fn write(&mut self, world: &mut World, written: &Written) {
        for (&class, blocks) in &written.blocks {
            if let Some(start) = self.0.get_mut(&class) {
                start.gather(world, class, blocks);
            } else if !initialize_lazily(world, class, blocks) {
                world.classes[class].has_loose_start = true;
            }
        }
        if !self.0.is_empty() {
            change_bodies(world, |world, home, body| {
                PartMut::Block(body).change_expressions(|value| self.at_use(world, home, value));
                self.at_entry(world, home, body);
            });
        }
    }

    /// The calls of the starts that the first use of `class` runs. A class with a start of its own calls the others there.
    fn calls(&self, world: &World, class: ClassId, home: Home) -> Vec<Stmt> {
        match (self.0.get(&class), home.method) {
            (Some(start), Some(caller)) => vec![
                StmtKind::Expr(world.call(start.method, None)).at(world.methods[caller].origin),
            ],
            _ => self.calls_of_parents(world, class, home),
        }
    }

    /// A class starts its superclass, and then its interfaces that have default methods.
    fn calls_of_parents(&self, world: &World, class: ClassId, home: Home) -> Vec<Stmt> {
        let declared = &world.classes[class];
        let has_default = |interface| {
            world
                .methods_of(interface)
                .any(|(_, method)| method.is_virtual() && !method.is_abstract)
        };
        let parents = declared
            .supertypes
            .iter()
            .map(|&(parent, _)| parent)
            .filter(|_| !declared.kind.is_interface());
        let started =
            parents.filter(|&parent| declared.superclass == Some(parent) || has_default(parent));
        started
            .flat_map(|parent| self.calls(world, parent, home))
            .collect()
    }

    fn at_entry(&self, world: &mut World, home: Home, body: &mut Vec<Stmt>) {
        let Some(id) = home.method else { return };
        let (class, method) = (&world.classes[home.class], &world.methods[id]);
        let own_call = self.calls(world, home.class, home);
        if let Some(start) = self.0.get(&home.class).filter(|start| start.method == id) {
            let parents_call = self.calls_of_parents(world, home.class, home);
            body.splice(..0, start.guard(world).into_iter().chain(parents_call));
        } else if method.is_static && method.span.is_some() {
            body.splice(..0, own_call);
        } else if method.role == Role::Constructor && class.is_test {
            // No `new` makes a test's object, so its constructor starts the class.
            let is_super = |step: &Stmt| matches!(step.kind, StmtKind::Construct(..));
            let position = body.iter().position(is_super).map_or(0, |first| first + 1);
            body.splice(position..position, own_call);
        }
    }

    fn at_use(&self, world: &World, home: Home, value: &mut Expr) {
        let is_set_at_start = |field| self.0.values().any(|start| start.fields.contains(field));
        let class = match &value.kind {
            ExprKind::New(constructor, _) => world.methods[*constructor].class,
            ExprKind::Static(field) if is_set_at_start(field) => world.fields[*field].class,
            _ => return start_before_assignment(value),
        };
        // Inside the class or a subclass, the class has been started already.
        if !world.superclasses(home.class).any(|own| own == class) {
            *value = value.clone().after(self.calls(world, class, home));
        }
    }
}

/// If the target of an assignment starts its class, moves that call before the assignment.
fn start_before_assignment(value: &mut Expr) {
    let ExprKind::Assign(assignment) = &mut value.kind else {
        return;
    };
    let ExprKind::After(start, field) = assignment.target.kind.clone() else {
        return;
    };
    assignment.target = field;
    // Java evaluates the value before it starts the field's class, so the value must run no code.
    let runs_code = |part: &Expr| matches!(part.kind, ExprKind::Call(_) | ExprKind::New(..));
    if Part::Expr(&assignment.value).expressions().any(runs_code) {
        value.kind = ExprKind::Unported(Topic::Order.gap("put this value in a variable first"));
    } else {
        *value = value.clone().after(start);
    }
}
