//! A small program or a test often keeps its state in static fields, only because `main` and `@BeforeAll`
//! are static. If no other class can tell, those fields become the fields of one object.

use std::collections::HashSet;

use crate::port::analysis::class_starts::is_constant;
use crate::port::ir::*;

pub fn desugar(world: &mut World) {
    for class in world.class_ids() {
        let main = world
            .methods_of(class)
            .find(|(_, method)| method.role == Role::Main)
            .map(|(id, _)| id);
        let may_be_an_object =
            main.is_some() || has_tests(world, class) && has_simple_set_up(world, class);
        let Some(state) = may_be_an_object.then(|| State::of(world, class)).flatten() else {
            continue;
        };
        match main {
            None => state.move_into_object(world),
            Some(main) if state.belongs_to_program(world, main) => {
                state.store_early(world, main);
                state.move_into_object(world);
                state.start_from(world, main);
            }
            _ => {}
        }
    }
}

fn has_tests(world: &World, class: ClassId) -> bool {
    world
        .methods_of(class)
        .any(|(_, method)| matches!(method.role, Role::Test { .. }))
}

/// Whether the code that runs before all tests can be a part of the constructor.
fn has_simple_set_up(world: &World, class: ClassId) -> bool {
    let mut before_all = world
        .methods_of(class)
        .filter(|(_, method)| method.role == Role::BeforeAll);
    before_all.next().is_none_or(|(id, method)| {
        let returns = Part::Block(&method.body)
            .statements()
            .iter()
            .any(|step| matches!(step, StmtKind::Return(_)));
        let is_called = world
            .expressions()
            .any(|value| matches!(&value.kind, ExprKind::Call(call) if call.method == id));
        !returns && !is_called && before_all.next().is_none()
    })
}

struct State {
    class: ClassId,
    constructor: MethodId,
    fields: Vec<FieldId>,
    /// The static methods that need those fields.
    methods: HashSet<MethodId>,
}

impl State {
    /// The static state of `class`, if that class has no other objects and keeps the state to itself.
    fn of(world: &World, class: ClassId) -> Option<Self> {
        let declared = &world.classes[class];
        let mut fields = declared.fields.clone();
        fields.retain(|&field| world.fields[field].is_static && !is_constant(world, field));
        let is_plain = declared.kind == ClassKind::Class
            && !declared.is_abstract
            && declared.supertypes.is_empty()
            && declared.library_superclass.is_none()
            && declared.parameters.is_empty();
        let &[constructor] = &world.constructors_of(class)[..] else {
            return None;
        };
        if fields.is_empty()
            || !is_plain
            || declared.has_loose_start
            || !declared.sugar.static_blocks.is_empty()
            || !world.methods[constructor].parameters.is_empty()
        {
            return None;
        }

        let mut state = Self {
            class,
            constructor,
            fields,
            methods: HashSet::new(),
        };
        while let Some((id, _)) = world.methods_of(class).find(|(id, method)| {
            method.is_static
                && !matches!(method.role, Role::Initializer(_))
                && !state.methods.contains(id)
                && state.is_used_in(Part::Block(&method.body))
        }) {
            state.methods.insert(id);
        }
        (state.is_private(world) && state.has_first_values(world)).then_some(state)
    }

    fn is_used_in(&self, code: Part<'_>) -> bool {
        code.expressions().any(|value| match &value.kind {
            ExprKind::Static(field) => self.fields.contains(field),
            ExprKind::Call(call) => self.methods.contains(&call.method),
            _ => false,
        })
    }

    fn is_private(&self, world: &World) -> bool {
        let others = world
            .methods
            .values()
            .filter(|method| method.class != self.class)
            .map(|method| &method.body);
        let blocks = world
            .classes
            .values()
            .flat_map(|class| &class.sugar.static_blocks)
            .map(|block| &block.body);
        let reaches_in = |value: &Expr| match &value.kind {
            ExprKind::Static(field) => self.fields.contains(field),
            ExprKind::Call(call) => world.methods[call.method].class == self.class,
            _ => false,
        };
        // A lambda that is kept would have to keep the object too.
        let needs_another_object = |value: &Expr| match &value.kind {
            ExprKind::Stored(lambda) => self.is_used_in(Part::Expr(lambda)),
            _ => value.ty.class() == Some(self.class) && !value.is_this(),
        };
        let is_related = |other: &Class| {
            other.superclass == Some(self.class) || other.sugar.outer == Some(self.class)
        };
        !others
            .chain(blocks)
            .flat_map(|body| Part::Block(body).expressions())
            .any(reaches_in)
            && !world.expressions().any(needs_another_object)
            && !world.classes.values().any(is_related)
    }

    /// Whether every first value is ported. One that is not would now stop the program at its start.
    fn has_first_values(&self, world: &World) -> bool {
        self.fields
            .iter()
            .map(|&field| &world.fields[field])
            .all(|field| {
                let body = field
                    .source
                    .map_or(&[][..], |source| &world.methods[source].body);
                field.ty.unknown_part().is_none()
                    && (body.is_empty() || only_result(body).is_some())
                    && !Part::Block(body).has_gap()
            })
    }

    /// Whether the state lasts for exactly one run of `main`.
    fn belongs_to_program(&self, world: &World, main: MethodId) -> bool {
        let calls_main =
            |value: &Expr| matches!(&value.kind, ExprKind::Call(call) if call.method == main);
        self.methods.contains(&main)
            && !has_tests(world, self.class)
            && world.instance_fields(self.class).is_empty()
            && code_in(&world.methods[self.constructor].body)
                .next()
                .is_none()
            && !world.expressions().any(calls_main)
            && !self.has_late_field(world, main)
    }

    /// Moves the first stores of `main` to the constructor.
    fn store_early(&self, world: &mut World, main: MethodId) {
        let stores = self.first_stores(world, main).into_iter().rev();
        let moved: Vec<Stmt> = stores
            .map(|(method, position)| world.methods[method].body.remove(position))
            .collect();
        world.methods[self.constructor]
            .body
            .extend(moved.into_iter().rev());
    }

    fn move_into_object(&self, world: &mut World) {
        let mut first_values = Vec::new();
        for &field in &self.fields {
            let source = world.fields[field]
                .source
                .take()
                .expect("a static field has an initializer");
            world.fields[field].is_static = false;
            world.classes[self.class]
                .methods
                .retain(|&method| method != source);
            world.methods[source].role = Role::Plain;
            let body = std::mem::take(&mut world.methods[source].body);
            if let Some(value) = only_result(&body) {
                let store = world.assignment(world.own_field(field), value.bare().clone());
                first_values.push(body[0].replaced_by(StmtKind::Expr(store)));
            }
        }
        // Each test has its own object, so what ran once for all of them now runs first in each.
        for id in world.classes[self.class].methods.clone() {
            let method = &mut world.methods[id];
            if method.role == Role::BeforeAll && self.methods.contains(&id) {
                method.role = Role::Inlined;
                first_values.append(&mut method.body);
            }
        }
        world.methods[self.constructor]
            .body
            .splice(..0, first_values);

        let this = world.this(self.class);
        for id in world.classes[self.class].methods.clone() {
            let method = &mut world.methods[id];
            method.is_static &= !self.methods.contains(&id);
            PartMut::Block(&mut method.body).change_expressions(|value| match &mut value.kind {
                ExprKind::Static(field) if self.fields.contains(field) => {
                    value.kind = ExprKind::Field(Box::new(this.clone()), *field)
                }
                ExprKind::Call(call) if self.methods.contains(&call.method) => {
                    call.receiver = Some(Box::new(this.clone()))
                }
                _ => {}
            });
        }
    }

    /// Renames `main` to `run`, and adds a `main` that makes the object and runs it.
    fn start_from(&self, world: &mut World, run: MethodId) {
        let Method {
            name,
            role,
            parameters,
            origin,
            ..
        } = &mut world.methods[run];
        (*name, *role) = ("run".to_owned(), Role::Plain);
        let (given, origin) = (parameters.first().copied(), *origin);

        let arguments = given.map(|given| world.new_local("args", world.locals[given].ty.clone()));
        let program =
            ExprKind::New(self.constructor, Vec::new()).typed(world.this_type(self.class));
        let call = Call {
            method: run,
            receiver: Some(Box::new(program)),
            is_super: false,
            arguments: arguments.iter().map(|&local| world.local(local)).collect(),
        };
        let main = world.add_method(
            self.class,
            "main",
            Role::Main,
            arguments.into_iter().collect(),
            Ty::VOID,
        );
        world.methods[main].is_static = true;
        world.methods[main].body =
            vec![StmtKind::Expr(ExprKind::Call(call).typed(Ty::VOID)).at(origin)];
    }

    /// The statements with which `method` starts, for as long as each gives a field its first value. Each is
    /// given by its method and its position there.
    fn first_stores(&self, world: &World, method: MethodId) -> Vec<(MethodId, usize)> {
        let mut stores = Vec::new();
        for (position, step) in world.methods[method].body.iter().enumerate() {
            match &step.kind {
                StmtKind::Comment(_) => {}
                _ if self.stored_field(step).is_some() => stores.push((method, position)),
                StmtKind::Expr(Expr {
                    kind: ExprKind::Call(call),
                    ..
                }) if self.methods.contains(&call.method) => {
                    let calls_it = |value: &&Expr| {
                        matches!(&value.kind, ExprKind::Call(other)
                        if other.method == call.method)
                    };
                    if call.arguments.is_empty()
                        && world.expressions().filter(calls_it).count() == 1
                    {
                        stores.extend(self.first_stores(world, call.method));
                    }
                    break;
                }
                _ => break,
            }
        }
        stores
    }

    /// The field, if `step` gives one of the fields a value that depends on no variable and no other field.
    fn stored_field(&self, step: &Stmt) -> Option<FieldId> {
        let store = step.assignment().filter(|store| !store.is_compound())?;
        let ExprKind::Static(field) = store.target.kind else {
            return None;
        };
        let value = Part::Expr(&store.value);
        (self.fields.contains(&field)
            && !self.is_used_in(value)
            && value.expressions().all(|part| part.local().is_none()))
        .then_some(field)
    }

    /// Whether an object field would start empty and need an `Option`, although the program never asks whether it is null.
    fn has_late_field(&self, world: &World, main: MethodId) -> bool {
        let stores = self.first_stores(world, main).into_iter();
        let early: Vec<FieldId> = stores
            .filter_map(|(method, position)| {
                self.stored_field(&world.methods[method].body[position])
            })
            .collect();
        let is_tested = |field| {
            world.expressions().any(|value| {
                matches!(&value.kind, ExprKind::IsNull(tested)
                if matches!(tested.bare().kind, ExprKind::Static(own) if own == field))
            })
        };
        self.fields.iter().any(|&id| {
            let Field { ty, source, .. } = &world.fields[id];
            ty.null.is_some()
                && source.is_none_or(|source| world.methods[source].body.is_empty())
                && !early.contains(&id)
                && !is_tested(id)
        })
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::port::tests::java_text::{Passes, check};

    const PASSES: Passes = &[crate::port::desugar::constructors::desugar, super::desugar];

    #[test]
    fn a_program_becomes_an_object() {
        check(
            PASSES,
            "class Main { static final int MOST = 3; static int turns = 1; static int[] scores;
                public static void main(String[] args) { scores = new int[MOST]; play(); }
                static void play() { turns += twice(2); } static int twice(int n) { return 2 * n; } }",
            expect![[r#"
                class Main {
                    int MOST;
                    int turns;
                    Array scores;
                    MOST() { return 3; }
                    run(Array args) { this.play(); }
                    play() { this.turns = previous + Main.twice(2); }
                    twice(int n) { return 2 * n; }
                    new() {
                        this.turns = 1;
                        this.scores = new Array(Main.MOST);
                    }
                    main(Array args) { new Main().run(args); }
                }
            "#]],
        );
    }

    #[test]
    fn state_that_another_class_uses_stays_static() {
        check(
            PASSES,
            "class Main { static int turns; public static void main(String[] args) { turns++; } }
             class Game { int turns() { return Main.turns; } }",
            expect![[r#"
                class Main {
                    int turns;
                    main(Array args) { Main.turns = previous + 1; }
                }
                class Game {
                    turns() { return Main.turns; }
                }
            "#]],
        );
    }
}
