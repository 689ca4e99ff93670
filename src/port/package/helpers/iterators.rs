//! Iterators and streams.

/// Java's `Iterator`, which can say whether it has more. Its clones go on from the same place.
#[derive(Clone)]
pub struct Cursor<T> {
    has_next: std::rc::Rc<dyn Fn() -> bool>,
    next: std::rc::Rc<dyn Fn() -> T>,
}

impl<T: 'static> Cursor<T> {
    pub fn new(has_next: std::rc::Rc<dyn Fn() -> bool>, next: std::rc::Rc<dyn Fn() -> T>) -> Self {
        Self { has_next, next }
    }

    pub fn over(items: impl Iterator<Item = T>) -> Self {
        let items: Vec<T> = items.into_iter().collect();
        let left = std::rc::Rc::new(std::cell::RefCell::new(items.into_iter()));
        let seen = left.clone();
        Self::new(
            std::rc::Rc::new(move || seen.borrow().len() > 0),
            std::rc::Rc::new(move || left.borrow_mut().next().expect("NoSuchElementException")),
        )
    }

    pub fn has_next(&self) -> bool {
        (self.has_next)()
    }

    pub fn next_item(&self) -> T {
        (self.next)()
    }
}

impl<T: 'static> Iterator for Cursor<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.has_next().then(|| self.next_item())
    }
}

/// `Collections.max`. It asks whether each item is greater than the greatest so far.
pub fn greatest<T>(
    items: impl Iterator<Item = T>,
    mut order: impl FnMut(&T, &T) -> std::cmp::Ordering,
) -> Option<T> {
    items.reduce(|best, item| {
        if order(&item, &best).is_gt() {
            item
        } else {
            best
        }
    })
}

/// `Collections.min`
pub fn least<T>(
    items: impl Iterator<Item = T>,
    mut order: impl FnMut(&T, &T) -> std::cmp::Ordering,
) -> Option<T> {
    greatest(items, |a, b| order(a, b).reverse())
}

/// The least of some numbers, or NaN if that is among them.
pub fn least_double(numbers: impl Iterator<Item = f64>) -> Option<f64> {
    numbers.reduce(|least, number| {
        if number.is_nan() || !least.is_nan() && number.total_cmp(&least).is_lt() {
            number
        } else {
            least
        }
    })
}

/// Of several greatest items, Java gives the first and Rust the last.
pub fn first_max<T>(
    items: impl Iterator<Item = T>,
    mut order: impl FnMut(&T, &T) -> std::cmp::Ordering,
) -> Option<T> {
    items.reduce(|best, item| {
        if order(&best, &item).is_ge() {
            best
        } else {
            item
        }
    })
}

pub fn sorted<T>(
    items: impl Iterator<Item = T>,
    order: impl FnMut(&T, &T) -> std::cmp::Ordering,
) -> std::vec::IntoIter<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_by(order);
    items.into_iter()
}

pub fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> std::vec::IntoIter<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept.into_iter()
}

/// `collection` with `items` added one at a time, as Java's collectors add them.
pub fn extended<T, C: Extend<T>>(mut collection: C, items: impl Iterator<Item = T>) -> C {
    for item in items {
        collection.extend([item]);
    }
    collection
}

/// Each item with its key.
pub fn keyed<T: Clone, K>(
    items: impl Iterator<Item = T>,
    mut key_of: impl FnMut(T) -> K,
) -> impl Iterator<Item = (K, T)> {
    items.map(move |item| (key_of(item.clone()), item))
}

/// The pairs of `Collectors.toMap`.
pub fn distinct_pairs<T: Clone, K: PartialEq, V>(
    items: impl Iterator<Item = T>,
    key_of: impl FnMut(T) -> K,
    mut value_of: impl FnMut(T) -> V,
) -> std::vec::IntoIter<(K, V)> {
    let mut pairs: Vec<(K, V)> = Vec::new();
    for (key, item) in keyed(items, key_of) {
        if pairs.iter().any(|(known, _)| *known == key) {
            todo!("Java throws an IllegalStateException, because two items have the same key");
        }
        pairs.push((key, value_of(item)));
    }
    pairs.into_iter()
}

/// `Stream.iterate`. Unlike `successors`, it makes an item only when that is asked for.
pub fn iterate<T: Clone>(first: T, mut step: impl FnMut(T) -> T) -> impl Iterator<Item = T> {
    let (mut item, mut is_first) = (first, true);
    std::iter::repeat_with(move || {
        if !std::mem::take(&mut is_first) {
            item = step(item.clone());
        }
        item.clone()
    })
}

/// The `pairs`, each with its value changed.
pub fn with_values<K, V, W>(
    pairs: impl IntoIterator<Item = (K, V)>,
    mut change: impl FnMut(V) -> W,
) -> impl Iterator<Item = (K, W)> {
    pairs
        .into_iter()
        .map(move |(key, value)| (key, change(value)))
}

/// An `action` that takes an item, as one that takes a reference to it.
pub fn with_clone<T: Clone>(mut action: impl FnMut(T)) -> impl FnMut(&T) {
    move |item| action(item.clone())
}
