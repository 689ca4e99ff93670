//! Java's `enum PenguinType`. The exam hands this file out.

/// An element: Java's `PenguinType`. Unlike a Java enum, it is never `null`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum PenguinType {
    /// Java's `FIRE`. Beats Snow.
    Fire,
    /// Java's `SNOW`. Beats Water.
    Snow,
    /// Java's `WATER`. Beats Fire.
    Water,
}

impl PenguinType {
    /// Java's `values()`.
    pub const ALL: [Self; 3] = [Self::Fire, Self::Snow, Self::Water];
}
