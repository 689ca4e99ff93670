//! A loop that counts through the positions of a list, only to read it, goes through its items.

use crate::port::rust::{Access, Expr, LoopHead, Pattern, Stmt, Type, integer, range, variable};
use crate::port::tidy::Signatures;
use crate::port::tidy::lending::{is_left_alone, lend};
use crate::port::tidy::naming::{free_name, singular, source_name};
use crate::port::tidy::variables::free::names_in;

/// The head of a loop like `for i in 0..list.len()`.
pub struct Positions<'a> {
    pub counter: &'a str,
    pub list: &'a Expr,
    /// Whether the counter is an `i32`, which is cast to index the list.
    is_cast: bool,
}

impl<'a> Positions<'a> {
    pub fn of(head: &'a LoopHead) -> Option<Self> {
        let LoopHead::For(
            counter,
            Expr::Range {
                start: Some(start),
                end: Some(end),
                is_inclusive: false,
            },
        ) = head
        else {
            return None;
        };
        let (length, is_cast) = match &**end {
            Expr::Cast(length, _) => (&**length, true),
            length => (length, false),
        };
        Some(Self {
            counter: counter
                .as_variable()
                .filter(|_| start.as_integer() == Some(0))?,
            list: length
                .receiver_of("len")
                .filter(|list| list.is_plain_place())?,
            is_cast,
        })
    }

    /// `list[i]`
    pub fn item(&self) -> Expr {
        let mut position = variable(self.counter);
        if self.is_cast {
            position = position.cast(Type::named("usize"));
        }
        self.list.clone().index(position)
    }

    /// A name for the item that `body` does not have yet.
    pub fn item_name(&self, body: &[Stmt], signatures: &Signatures) -> String {
        let mut taken = names_in(body, signatures);
        taken.insert(self.counter.to_owned());
        free_name(source_name(self.list).and_then(singular), "item", &taken)
    }
}

/// The same loop from 0, and how many of its rounds are to be skipped.
fn from_zero(head: &LoopHead) -> Option<(LoopHead, i64)> {
    let LoopHead::For(
        counter,
        Expr::Range {
            start: Some(start),
            end,
            is_inclusive: false,
        },
    ) = head
    else {
        return None;
    };
    let all = range(Some(integer(0)), end.as_deref().cloned());
    Some((
        LoopHead::For(counter.clone(), all),
        start.as_integer().filter(|&first| first >= 0)?,
    ))
}

pub fn tidy(value: &Expr, signatures: &Signatures) -> Option<Expr> {
    let Expr::Loop(label, head, body) = value else {
        return None;
    };
    let (head, skipped) = from_zero(head)?;
    let positions = Positions::of(&head)?;
    let rest = |items: Expr| {
        if skipped == 0 {
            items
        } else {
            items.method("skip", [integer(skipped)])
        }
    };
    let (name, list) = (positions.counter, positions.list);
    let item = positions.item_name(body, signatures);
    let body = lend(body, &positions.item(), &item, signatures)?;
    let mentions = |variable| body.iter().any(|statement| statement.mentions(variable));
    if !mentions(&item) || !is_left_alone(list, &body, signatures) {
        return None;
    }

    let (item, items) = (Pattern::variable(&item), list.clone().method("iter", []));
    let head = match (mentions(name), list) {
        (false, Expr::Field(..)) if skipped == 0 => {
            LoopHead::For(item, list.clone().borrowed(Access::Read))
        }
        (false, _) => LoopHead::For(item, rest(items)),
        // `enumerate` counts in `usize`, so an `i32` that has other uses stays as it is.
        (true, _) if positions.is_cast => return None,
        (true, _) => {
            let pair = Pattern::Tuple(vec![Pattern::variable(name), item]);
            LoopHead::For(pair, rest(items.method("enumerate", [])))
        }
    };
    Some(Expr::Loop(label.clone(), Box::new(head), body))
}

#[test]
fn a_list_that_the_loop_changes_keeps_its_positions() {
    crate::port::tidy::check_body(
        "for i in 0..self.sizes.len() as i32 { self.total += self.sizes[i as usize]; }
         for i in 0..heroes.len() { greet(heroes[i].name.clone()); }
         for i in 0..names.len() { show(i, &names[i]); }
         for i in 0..sizes.len() { sizes[i] = 0; }",
        expect_test::expect![[r#"
            fn f() {
                for size in &self.sizes {
                    self.total += *size;
                }
                for hero in heroes.iter() {
                    greet(hero.name.clone());
                }
                for (i, name) in names.iter().enumerate() {
                    show(i, name);
                }
                for i in 0..sizes.len() {
                    sizes[i] = 0;
                }
            }
        "#]],
    );
}
