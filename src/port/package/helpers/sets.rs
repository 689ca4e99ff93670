//! Sets that give their contents in the order that Java's do.

use super::hashes::HashCode;
use super::maps::{AnyMap, Chosen, Hashed, Inserted, Map, Order, Sought};

pub type HashSet<T> = Set<T, Hashed>;

pub type LinkedHashSet<T> = Set<T, Inserted>;

/// A set for a variable that holds sets of several classes, or one with a comparator.
pub type AnySet<T> = Set<T, Chosen<T>>;

impl<T: HashCode + PartialEq> AnySet<T> {
    pub fn in_order_of_insertion() -> Self {
        Self(AnyMap::in_order_of_insertion())
    }

    pub fn sorted_by(order: impl Fn(&T, &T) -> std::cmp::Ordering + 'static) -> Self {
        Self(AnyMap::sorted_by(order))
    }
}

#[derive(Clone)]
pub struct Set<T, O>(Map<T, (), O>);

impl<T: HashCode + PartialEq, O: Order<T>> Default for Set<T, O> {
    fn default() -> Self {
        Self(Map::default())
    }
}

impl<T: std::fmt::Debug, O> std::fmt::Debug for Set<T, O> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_set().entries(self.0.keys()).finish()
    }
}

impl<T: HashCode + PartialEq, O: Order<T>> Set<T, O> {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn with_capacity(capacity: usize) -> Self {
        Self(Map::with_capacity(capacity))
    }

    pub fn insert(&mut self, item: T) -> bool {
        self.0.insert(item, ()).is_none()
    }

    pub fn retain(&mut self, mut is_kept: impl FnMut(&T) -> bool) {
        self.0.retain(|item, ()| is_kept(item));
    }

    pub fn contains(&self, item: &(impl Sought<T> + ?Sized)) -> bool {
        self.0.contains_key(item)
    }

    pub fn remove(&mut self, item: &(impl Sought<T> + ?Sized)) -> bool {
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

impl<T: HashCode + PartialEq, O: Order<T>> Extend<T> for Set<T, O> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        for item in items {
            self.insert(item);
        }
    }
}

impl<T: HashCode + PartialEq, O: Order<T>> PartialEq for Set<T, O> {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && other.0.keys().all(|item| self.0.contains_key(item))
    }
}

impl<T, O> IntoIterator for Set<T, O> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        let pairs = self.0.buckets.into_iter().flatten();
        pairs
            .map(|(_, item, ())| item)
            .collect::<Vec<_>>()
            .into_iter()
    }
}

impl<T: HashCode + PartialEq, O: Order<T>> FromIterator<T> for Set<T, O> {
    /// Java makes room for all the items first, the repeated ones too.
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let items: Vec<T> = items.into_iter().collect();
        let mut set = Self::with_capacity((items.len() * 4 / 3 + 1).max(16));
        set.extend(items);
        set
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
