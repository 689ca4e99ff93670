//! A new array of objects is full of nulls. If the next thing that the program does is to fill it, each
//! item is pushed instead, and none of them needs an `Option`.

use crate::port::analysis::call_order::callees_first;
use crate::port::analysis::effects::{Effects, Location};
use crate::port::analysis::hierarchy::Hierarchy;
use crate::port::analysis::throws::guarded_block;
use crate::port::ir::*;
use crate::port::library::{self, Owner, Slot};

pub fn desugar(world: &mut World) {
    let starts_with_nulls = |value: &Expr| {
        matches!(&value.kind, ExprKind::NewArray(lengths)
        if innermost(&value.ty, lengths.len()).null.is_some())
    };
    if !world.expressions().any(starts_with_nulls) {
        return;
    }
    let hierarchy = Hierarchy::new(world);
    let effects = Effects::new(world, &hierarchy, &callees_first(world, &hierarchy));
    let can_recover = world.methods.values().any(|method| {
        Part::Block(&method.body)
            .all()
            .any(|part| guarded_block(part).is_some())
    });
    super::change_bodies(world, |world, home, body| {
        // After an exception, a field would show the array half filled.
        let is_constructor = home
            .method
            .is_some_and(|id| world.methods[id].role == Role::Constructor);
        let mut filler = Filler {
            world,
            hierarchy: &hierarchy,
            effects: &effects,
            takes_fields: is_constructor || !can_recover,
        };
        PartMut::Block(body).change_all(&mut |part| {
            let PartMut::Block(block) = part else { return };
            for start in (0..block.len()).rev() {
                if let Some((count, steps)) = filler.rewrite(&block[start..]) {
                    block.splice(start..start + count, steps);
                }
            }
        });
    });
}

fn innermost(array: &Ty, dimensions: usize) -> &Ty {
    (0..dimensions).fold(array, |outer, _| &outer.arguments()[0])
}

struct Filler<'a> {
    world: &'a mut World,
    hierarchy: &'a Hierarchy,
    effects: &'a Effects,
    takes_fields: bool,
}

/// The array that is being filled, and the counters of the loops that lead to one of its rows.
#[derive(Clone)]
struct Row {
    array: Location,
    counters: Vec<LocalId>,
}

impl Filler<'_> {
    /// What can stand for the first of the `statements`, and how many of them that is.
    fn rewrite(&mut self, statements: &[Stmt]) -> Option<(usize, Vec<Stmt>)> {
        let (first, rest) = statements.split_first()?;
        let (array, value) = match (&first.kind, first.assignment()) {
            (StmtKind::Declare(local, Some(value)), _) => (Location::Variable(*local), value),
            (_, Some(store)) if self.takes_fields => {
                (Location::Field(store.target.own_field()?), &*store.value)
            }
            _ => return None,
        };
        let ExprKind::NewArray(lengths) = &value.bare().kind else {
            return None;
        };
        let ty = &value.bare().ty;
        let null = innermost(ty, lengths.len()).null?;

        let row = Row {
            array,
            counters: Vec::new(),
        };
        let (count, mut steps, filled) = match rest
            .iter()
            .position(|step| !matches!(step.kind, StmtKind::Comment(_)))?
        {
            position if matches!(rest[position].kind, StmtKind::Loop(_)) => {
                let name = match array {
                    Location::Variable(local) => &self.world.locals[local].name,
                    Location::Field(field) => &self.world.fields[field].name,
                    _ => return None,
                };
                let items = self.world.new_local(&name.clone(), ty.non_null());
                let steps = self.pushed(&rest[position], &row, items, lengths)?;
                (
                    position + 1,
                    [&rest[..position], &steps].concat(),
                    self.world.local(items),
                )
            }
            _ => {
                let items = self.listed(rest, &row, lengths)?;
                (
                    items.len(),
                    Vec::new(),
                    ExprKind::Items(items).typed(ty.clone()),
                )
            }
        };

        let used = self.effects.of(
            self.world,
            self.hierarchy,
            Part::Expr(&filled.clone().after(steps.clone())),
        );
        if used.reads.contains(&array) || used.writes.contains(&array) {
            return None;
        }
        self.world.flows.remove_null(null);
        if let (Location::Variable(own), Some(items)) = (array, filled.local()) {
            return Some((count + 1, with_variable(steps, items, own, first)));
        }
        let mut last = first.clone();
        PartMut::Stmt(&mut last).change_expressions(|value| {
            if matches!(value.kind, ExprKind::NewArray(_)) {
                *value = filled.clone();
            }
        });
        steps.push(last);
        Some((count + 1, steps))
    }

    /// The values of `statements` that start with `array[0] = a; array[1] = b;` and go on to the end of the array.
    fn listed(&self, statements: &[Stmt], row: &Row, lengths: &[Expr]) -> Option<Vec<Expr>> {
        let [length] = lengths else { return None };
        let length = usize::try_from(self.number(length)?)
            .ok()
            .filter(|&length| length > 0)?;
        let item = |(position, statement): (i64, &Stmt)| {
            let (index, value) = row.store(statement)?;
            (self.number(index)? == position).then(|| value.clone())
        };
        (0..).zip(statements.get(..length)?).map(item).collect()
    }

    fn number(&self, value: &Expr) -> Option<i64> {
        match &value.bare().kind {
            ExprKind::Literal(Literal::Integer(number)) => Some(*number),
            ExprKind::Static(field) if self.world.fields[*field].is_final => {
                match only_result(&self.world.methods[self.world.fields[*field].source?].body)?
                    .literal()?
                {
                    Literal::Integer(number) => Some(*number),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// The statements that declare `items` and push what the loop `statement` would store in `row`.
    fn pushed(
        &mut self,
        statement: &Stmt,
        row: &Row,
        items: LocalId,
        lengths: &[Expr],
    ) -> Option<Vec<Stmt>> {
        let StmtKind::Loop(java) = &statement.kind else {
            return None;
        };
        let (length, inner) = lengths.split_first()?;
        let (counter, limit) = counting_up(java)?;
        let changed = self
            .effects
            .of(self.world, self.hierarchy, Part::Block(&java.body))
            .writes;
        let is_steady = |length: &Expr| {
            let own = self
                .effects
                .of(self.world, self.hierarchy, Part::Expr(length));
            own.writes.is_empty() && own.reads.is_disjoint(&changed)
        };
        let leaves = |kind: &&StmtKind| {
            matches!(
                kind,
                StmtKind::Break(_)
                    | StmtKind::Continue(_)
                    | StmtKind::Return(_)
                    | StmtKind::Yield(..)
                    | StmtKind::Try(_)
            )
        };
        let covers_all = are_alike(limit, length) || row.is_length(limit);
        if !covers_all
            || !lengths.iter().all(is_steady)
            || changed.contains(&Location::Variable(counter))
            || Part::Block(&java.body).statements().iter().any(leaves)
        {
            return None;
        }

        let mut java = java.clone();
        let test = ExprKind::Binary(
            BinaryOp::Less,
            Box::new(self.world.local(counter)),
            Box::new(length.clone()),
        );
        java.condition = Some(test.typed(Ty::BOOLEAN));
        if inner.is_empty() {
            self.push_at_end(&mut java.body, row, counter, items)?;
        } else {
            let cells = self.world.new_local(
                "line",
                self.world.locals[items].ty.arguments()[0].non_null(),
            );
            let deeper = Row {
                counters: [&row.counters[..], &[counter]].concat(),
                ..*row
            };
            let last = java.body.pop()?;
            java.body.extend(self.pushed(&last, &deeper, cells, inner)?);
            let item = self.world.locals[items].ty.arguments()[0].clone();
            let cells = self.world.converted(self.world.local(cells), &item);
            java.body.push(self.push(items, cells).at(last.origin));
        }

        let ty = self.world.locals[items].ty.clone();
        let row = library::rows(Owner::Static("new"), "Reserved")
            .next()
            .expect("the library has this function");
        let empty = ExprKind::Library(LibraryCall {
            row,
            subject: ty.clone(),
            receiver: None,
            arguments: vec![length.clone()],
        });
        Some(vec![
            StmtKind::Declare(items, Some(empty.typed(ty))).at(statement.origin),
            statement.replaced_by(StmtKind::Loop(java)),
        ])
    }

    /// Turns the store that ends each control-flow path through `body` into a push.
    fn push_at_end(
        &self,
        body: &mut [Stmt],
        row: &Row,
        counter: LocalId,
        items: LocalId,
    ) -> Option<()> {
        let last = body
            .iter_mut()
            .rfind(|step| !matches!(step.kind, StmtKind::Comment(_)))?;
        if let StmtKind::If(_, then, otherwise) = &mut last.kind {
            return [then, otherwise]
                .into_iter()
                .try_for_each(|branch| self.push_at_end(branch, row, counter, items));
        }
        let (_, value) = row
            .store(last)
            .filter(|(index, _)| index.local() == Some(counter))?;
        last.kind = self.push(items, value.clone());
        Some(())
    }

    fn push(&self, items: LocalId, value: Expr) -> StmtKind {
        let call = super::library_call(
            Owner::Library(Lib::List),
            ("add", &[Slot::Item]),
            self.world.local(items),
            vec![value],
        );
        StmtKind::Expr(call.typed(Ty::VOID))
    }
}

impl Row {
    fn is(&self, mut value: &Expr) -> bool {
        for &counter in self.counters.iter().rev() {
            match &value.bare().kind {
                ExprKind::Index(outer, index) if index.local() == Some(counter) => value = outer,
                _ => return false,
            }
        }
        value
            .local()
            .map(Location::Variable)
            .or(value.own_field().map(Location::Field))
            == Some(self.array)
    }

    fn is_length(&self, value: &Expr) -> bool {
        matches!(&value.bare().kind, ExprKind::Library(LibraryCall { row, receiver: Some(array), .. })
            if row.name == ".length" && self.is(array))
    }

    /// The index and the value, if `statement` is `row[index] = value`.
    fn store<'s>(&self, statement: &'s Stmt) -> Option<(&'s Expr, &'s Expr)> {
        let store = statement
            .assignment()
            .filter(|store| !store.is_compound())?;
        let ExprKind::Index(row, index) = &store.target.kind else {
            return None;
        };
        self.is(row).then_some((index, &store.value))
    }
}

/// The `steps`, with the variable `own` of the Java's `declaration` in place of `items`.
fn with_variable(
    mut steps: Vec<Stmt>,
    items: LocalId,
    own: LocalId,
    declaration: &Stmt,
) -> Vec<Stmt> {
    PartMut::Block(&mut steps).change_all(&mut |part| match part {
        PartMut::Expr(value) if value.is_local(items) => value.kind = ExprKind::Local(own),
        PartMut::Stmt(step) => {
            if let StmtKind::Declare(local, empty) = &mut step.kind
                && *local == items
            {
                *step = declaration.replaced_by(StmtKind::Declare(own, empty.take()));
            }
        }
        _ => {}
    });
    steps
}

/// The counter and the limit of `for (int counter = 0; counter < limit; counter++)`.
fn counting_up(java: &Loop) -> Option<(LocalId, &Expr)> {
    let ((counter, start), [update]) = (java.counter.as_ref()?, &java.updates[..]) else {
        return None;
    };
    let (ExprKind::Binary(BinaryOp::Less, tested, limit), ExprKind::Assign(step)) =
        (&java.condition.as_ref()?.bare().kind, &update.kind)
    else {
        return None;
    };
    let adds_one = matches!(&step.value.bare().kind, ExprKind::Binary(BinaryOp::Add, before, one)
        if matches!(before.bare().kind, ExprKind::Previous)
            && one.literal() == Some(&Literal::Integer(1)));
    let is_counter = |value: &Expr| value.local() == Some(*counter);
    (start.literal() == Some(&Literal::Integer(0))
        && is_counter(tested)
        && is_counter(&step.target)
        && adds_one)
        .then_some((*counter, limit))
}

/// Whether two simple expressions are written in the same way.
fn are_alike(one: &Expr, other: &Expr) -> bool {
    let have_one_head = match (&one.bare().kind, &other.bare().kind) {
        (ExprKind::This, ExprKind::This) => true,
        (ExprKind::Literal(ours), ExprKind::Literal(theirs)) => ours == theirs,
        (ExprKind::Local(ours), ExprKind::Local(theirs)) => ours == theirs,
        (ExprKind::Static(ours), ExprKind::Static(theirs))
        | (ExprKind::Field(_, ours), ExprKind::Field(_, theirs)) => ours == theirs,
        (ExprKind::Binary(ours, ..), ExprKind::Binary(theirs, ..)) => ours == theirs,
        (ExprKind::Call(ours), ExprKind::Call(theirs)) => {
            ours.method == theirs.method && ours.is_super == theirs.is_super
        }
        (ExprKind::Library(ours), ExprKind::Library(theirs)) => std::ptr::eq(ours.row, theirs.row),
        _ => false,
    };
    let mut pairs = Part::Expr(one.bare())
        .children()
        .into_iter()
        .zip(Part::Expr(other.bare()).children());
    have_one_head
        && one.bare().ty.is_same(&other.bare().ty)
        && pairs.all(
            |pair| matches!(pair, (Part::Expr(one), Part::Expr(other)) if are_alike(one, other)),
        )
}

#[test]
fn only_an_array_that_is_filled_at_once_loses_its_nulls() {
    let java = r#"
        class Board {
            String[][] cells;
            Board(int size) {
                cells = new String[size][size];
                for (int y = 0; y < size; y++) { for (int x = 0; x < cells[y].length; x++) { if (x == y) cells[y][x] = "x"; else cells[y][x] = "."; } }
            }
            void names() { String[] two = new String[2]; two[0] = "a"; two[1] = "b"; String[] half = new String[2]; half[0] = "a"; }
            void chain(int size) { String[] all = new String[size]; for (int i = 0; i < size; i++) { all[i] = all[0] + "!"; } }
        }"#;
    crate::port::tests::java_text::check(
        &[super::constructors::desugar, desugar],
        java,
        expect_test::expect![[r#"
            class Board {
                Array cells;
                Board(int size) {
                    Array cells = library.Reserved(size);
                    for (int y = 0; y < size; y = previous + 1) {
                        Array line = library.Reserved(size);
                        for (int x = 0; x < size; x = previous + 1) {
                            if (x == y) { line.add("x"); } else { line.add("."); }
                        }
                        cells.add(line);
                    }
                    this.cells = cells;
                }
                names() {
                    Array two = Items("a", "b");
                    Array half = new Array(2);
                    half[0] = "a";
                }
                chain(int size) {
                    Array all = new Array(size);
                    for (int i = 0; i < size; i = previous + 1) {
                        all[i] = "{all[0]}!";
                    }
                }
            }
        "#]],
    );
}
