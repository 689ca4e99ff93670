//! Lists, arrays and streams.

pub fn position<T: PartialEq>(items: &[T], sought: &T) -> i32 {
    items
        .iter()
        .position(|item| sought == item)
        .map_or(-1, |at| at as i32)
}

/// Returns whether it was there.
pub fn remove_first<T: PartialEq>(items: &mut Vec<T>, sought: &T) -> bool {
    let at = items.iter().position(|item| sought == item);
    at.map(|at| items.remove(at)).is_some()
}

/// Takes the first item, if there is one.
pub fn poll<T>(items: &mut Vec<T>) -> Option<T> {
    (!items.is_empty()).then(|| items.remove(0))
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

pub fn copy_of_range<T: Clone + Default>(items: &[T], from: usize, to: usize) -> Vec<T> {
    let mut copy = items[from..].to_vec();
    copy.resize(to - from, T::default());
    copy
}

pub fn sorted<T>(
    items: impl Iterator<Item = T>,
    order: impl FnMut(&T, &T) -> std::cmp::Ordering,
) -> std::vec::IntoIter<T> {
    let mut items = Vec::from_iter(items);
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

/// A collection as Java shows it: `[1, 2, 3]`.
pub fn show_all(open: char, items: impl Iterator<Item = String>, close: char) -> String {
    format!("{open}{}{close}", Vec::from_iter(items).join(", "))
}
