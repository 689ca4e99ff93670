//! Sets that give their contents in the order that Java's do.

use super::hashes::HashCode;
use super::maps::Map;

pub type LinkedHashSet<T> = Set<T, 1>;

pub type HashSet<T> = Set<T, 16>;

#[derive(Debug, Clone)]
pub struct Set<T, const BUCKETS: usize>(Map<T, (), BUCKETS>);

impl<T, const BUCKETS: usize> Default for Set<T, BUCKETS> {
    fn default() -> Self {
        Self(Map::default())
    }
}

impl<T: HashCode + PartialEq, const BUCKETS: usize> Set<T, BUCKETS> {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn insert(&mut self, item: T) -> bool {
        self.0.insert(item, ()).is_none()
    }

    pub fn retain(&mut self, mut is_kept: impl FnMut(&T) -> bool) {
        self.0.retain(|item, ()| is_kept(item));
    }

    pub fn contains<Q: HashCode + PartialEq + ?Sized>(&self, item: &Q) -> bool
    where
        T: std::borrow::Borrow<Q>,
    {
        self.0.contains_key(item)
    }

    pub fn remove<Q: HashCode + PartialEq + ?Sized>(&mut self, item: &Q) -> bool
    where
        T: std::borrow::Borrow<Q>,
    {
        self.0.remove(item).is_some()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.keys()
    }
}

impl<T: HashCode + PartialEq, const BUCKETS: usize> Extend<T> for Set<T, BUCKETS> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        for item in items {
            self.insert(item);
        }
    }
}

impl<T: HashCode + PartialEq, const BUCKETS: usize> PartialEq for Set<T, BUCKETS> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T, const BUCKETS: usize> IntoIterator for Set<T, BUCKETS> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        let pairs = self.0.buckets.into_iter().flatten();
        pairs.map(|(item, ())| item).collect::<Vec<_>>().into_iter()
    }
}

impl<T: HashCode + PartialEq, const BUCKETS: usize> FromIterator<T> for Set<T, BUCKETS> {
    /// Java makes room for all the items first, the repeated ones too.
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let items: Vec<T> = items.into_iter().collect();
        let mut set = Self::new();
        while BUCKETS > 1 && set.0.buckets.len() <= items.len() * 4 / 3 {
            set.0.grow();
        }
        set.extend(items);
        set
    }
}

/// A set for a variable that is sometimes a `TreeSet`, and sometimes keeps no order of its own.
#[derive(Debug, Clone)]
pub struct AnySet<T> {
    items: Vec<T>,
    is_sorted: bool,
}

impl<T> Default for AnySet<T> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            is_sorted: false,
        }
    }
}

impl<T: Ord> AnySet<T> {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn sorted() -> Self {
        Self {
            items: Vec::new(),
            is_sorted: true,
        }
    }

    /// Where `item` is, or else where it belongs.
    fn find(&self, item: &T) -> Result<usize, usize> {
        match self.is_sorted {
            true => self.items.binary_search(item),
            false => self
                .items
                .iter()
                .position(|own| item == own)
                .ok_or(self.items.len()),
        }
    }

    pub fn insert(&mut self, item: T) -> bool {
        self.find(&item)
            .map_err(|at| self.items.insert(at, item))
            .is_err()
    }

    pub fn remove(&mut self, item: &T) -> bool {
        self.find(item).map(|at| self.items.remove(at)).is_ok()
    }

    pub fn retain(&mut self, is_kept: impl FnMut(&T) -> bool) {
        self.items.retain(is_kept);
    }

    pub fn contains(&self, item: &T) -> bool {
        self.find(item).is_ok()
    }

    pub fn clear(&mut self) {
        self.items.clear();
    }
}

impl<T> std::ops::Deref for AnySet<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

/// Of items that tie, Java keeps the first. `collect` would ask `==`, and keep the last.
pub fn sorted_set<T: Ord>(items: impl IntoIterator<Item = T>) -> std::collections::BTreeSet<T> {
    let mut set = std::collections::BTreeSet::new();
    set.extend(items);
    set
}

/// A `TreeSet`'s `removeAll`. It uses `compareTo` only if it has more items than are `listed`.
pub fn remove_all<T: Ord>(
    set: &mut std::collections::BTreeSet<T>,
    listed: impl IntoIterator<Item = T>,
) {
    let listed: Vec<T> = listed.into_iter().collect();
    if set.len() > listed.len() {
        for item in &listed {
            set.remove(item);
        }
    } else {
        set.retain(|item| !listed.iter().any(|other| item.eq(other)));
    }
}
