//! The three designs of the guide's chapter 10: trait objects, an enum, and generics.

use std::hint::black_box;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::measure::{Report, time};

/// The number of penguins of each kind. It is so large that the processor's branch predictor cannot
/// learn their order.
const COUNT: usize = 100_000;

trait Penguin {
    fn blow(&self) -> i32;
}

#[derive(Clone, Copy)]
struct Npc;
#[derive(Clone, Copy)]
struct Fighter(i32);
#[derive(Clone, Copy)]
struct Elemental(i32);

impl Penguin for Npc {
    fn blow(&self) -> i32 {
        0
    }
}

impl Penguin for Fighter {
    fn blow(&self) -> i32 {
        self.0
    }
}

impl Penguin for Elemental {
    fn blow(&self) -> i32 {
        self.0 * 2
    }
}

#[derive(Clone, Copy)]
enum AnyPenguin {
    Npc,
    Fighter(i32),
    Elemental(i32),
}

impl AnyPenguin {
    fn blow(self) -> i32 {
        match self {
            Self::Npc => 0,
            Self::Fighter(pow) => pow,
            Self::Elemental(pow) => pow * 2,
        }
    }

    fn boxed(self) -> Box<dyn Penguin> {
        match self {
            Self::Npc => Box::new(Npc),
            Self::Fighter(pow) => Box::new(Fighter(pow)),
            Self::Elemental(pow) => Box::new(Elemental(pow)),
        }
    }
}

fn total(squad: &[impl Penguin]) -> i32 {
    black_box(squad).iter().map(Penguin::blow).sum()
}

pub fn run(report: &mut Report) {
    let kinds = [
        AnyPenguin::Npc,
        AnyPenguin::Fighter(8),
        AnyPenguin::Elemental(5),
    ];
    let sorted = kinds.map(|kind| vec![kind; COUNT]).concat();
    let mut shuffled = sorted.clone();
    shuffled.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(1));

    for (order, team) in [("sorted by kind", sorted), ("shuffled", shuffled)] {
        let boxes: Vec<_> = team.iter().map(|penguin| penguin.boxed()).collect();
        let cost = per_call(|| black_box(&boxes).iter().map(|penguin| penguin.blow()).sum());
        report.figure(&format!("trait objects, {order}"), cost, "ns a call");
        let cost = per_call(|| black_box(&team).iter().map(|penguin| penguin.blow()).sum());
        report.figure(&format!("an enum, {order}"), cost, "ns a call");
    }

    let squads = (
        vec![Npc; COUNT],
        vec![Fighter(8); COUNT],
        vec![Elemental(5); COUNT],
    );
    let cost = per_call(|| total(&squads.0) + total(&squads.1) + total(&squads.2));
    report.figure("generics, a list for each kind", cost, "ns a call");
}

/// The nanoseconds for one call, from the median of many passes over the team. Every pass must give
/// the same sum.
fn per_call(pass: impl Fn() -> i32) -> f64 {
    time(101, || assert_eq!(pass(), 18 * COUNT as i32)) * 1e9 / (3 * COUNT) as f64
}
