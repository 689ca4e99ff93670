//! The map, and moving over it.

/// Java's `Map`. Heroes can walk over its edge. The cells outside it have no terrain.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Map {
    rows: Vec<Vec<Terrain>>,
}

impl Map {
    /// A map of these rows, top first, all of one length.
    pub fn new(rows: Vec<Vec<Terrain>>) -> Self {
        Self { rows }
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    /// The terrain of `cell`, or `None` off the map.
    pub fn terrain(&self, cell: Cell) -> Option<Terrain> {
        let row = self.rows.get(usize::try_from(cell.row).ok()?)?;
        row.get(usize::try_from(cell.column).ok()?).copied()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Terrain {
    Land,
    Volcanic,
    Desert,
    Woods,
}

/// A place on the map or off it, counted from 0 at the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell {
    pub row: i32,
    pub column: i32,
}

impl Cell {
    pub fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    /// Where `order` leads from here.
    pub fn after(self, order: Order) -> Self {
        let Self { row, column } = self;
        match order {
            Order::Up => Self::new(row - 1, column),
            Order::Down => Self::new(row + 1, column),
            Order::Left => Self::new(row, column - 1),
            Order::Right => Self::new(row, column + 1),
            Order::Stay => self,
        }
    }
}

/// What a hero is told to do in one round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Up,
    Down,
    Left,
    Right,
    Stay,
}
