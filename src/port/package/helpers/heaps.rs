//! Java's `PriorityQueue`.

use super::maps::Comparison;

/// A heap that gives its least item first. Unlike a `BinaryHeap`, it breaks ties as Java's does.
#[derive(Clone)]
pub struct PriorityQueue<T> {
    items: Vec<T>,
    order: Option<std::rc::Rc<Comparison<T>>>,
}

impl<T> PriorityQueue<T> {
    /// It stands in a field until the real queue is stored there.
    pub fn new() -> Self {
        Self::default()
    }

    pub fn sorted_by(order: impl Fn(&T, &T) -> std::cmp::Ordering + 'static) -> Self {
        Self {
            items: Vec::new(),
            order: Some(std::rc::Rc::new(order)),
        }
    }

    pub fn with_items(mut self, items: impl IntoIterator<Item = T>) -> Self {
        self.items.extend(items);
        for at in (0..self.items.len() / 2).rev() {
            self.sink(at);
        }
        self
    }

    fn compare(&self, a: usize, b: usize) -> std::cmp::Ordering {
        self.order.as_ref().expect("the queue has been made")(&self.items[a], &self.items[b])
    }

    fn rise(&mut self, mut at: usize) {
        while at > 0 && self.compare(at, (at - 1) / 2).is_lt() {
            self.items.swap(at, (at - 1) / 2);
            at = (at - 1) / 2;
        }
    }

    /// Returns where the item ends.
    fn sink(&mut self, mut at: usize) -> usize {
        while at < self.items.len() / 2 {
            let left = 2 * at + 1;
            let is_right = left + 1 < self.items.len() && self.compare(left, left + 1).is_gt();
            let child = left + usize::from(is_right);
            if self.compare(at, child).is_le() {
                break;
            }
            self.items.swap(at, child);
            at = child;
        }
        at
    }

    fn remove_at(&mut self, at: usize) -> T {
        let item = self.items.swap_remove(at);
        if at < self.items.len() && self.sink(at) == at {
            self.rise(at);
        }
        item
    }

    pub fn push(&mut self, item: T) {
        self.items.push(item);
        self.rise(self.items.len() - 1);
    }

    pub fn pop(&mut self) -> Option<T> {
        (!self.items.is_empty()).then(|| self.remove_at(0))
    }

    pub fn remove(&mut self, sought: &T) -> bool
    where
        T: PartialEq,
    {
        let at = self.items.iter().position(|item| sought == item);
        at.map(|at| self.remove_at(at)).is_some()
    }

    pub fn extend(&mut self, items: impl IntoIterator<Item = T>) {
        items.into_iter().for_each(|item| self.push(item));
    }

    pub fn clear(&mut self) {
        self.items.clear();
    }
}

impl<T> Default for PriorityQueue<T> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            order: None,
        }
    }
}

impl<T> std::ops::Deref for PriorityQueue<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> IntoIterator for PriorityQueue<T> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.items.into_iter()
    }
}

impl<'a, T> IntoIterator for &'a PriorityQueue<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.items.iter()
    }
}
