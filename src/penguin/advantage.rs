//! The result of Java's `getElementalAdvantage`. The exam hands this file out.

/// How well one element does against another. Java uses an `int` that is -1, 0 or 1 for this.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Advantage {
    /// Java's -1: the target's element beats the attacker's.
    Weak,
    /// Java's 0: both have the same element, or the target has no element.
    Neutral,
    /// Java's 1: the attacker's element beats the target's.
    Strong,
}

/// The exam's number for each advantage.
impl From<Advantage> for i32 {
    fn from(advantage: Advantage) -> Self {
        match advantage {
            Advantage::Weak => -1,
            Advantage::Neutral => 0,
            Advantage::Strong => 1,
        }
    }
}
