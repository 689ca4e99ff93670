//! Lists and arrays, and what all maps share.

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

/// Returns whether any item was removed.
pub fn remove_if<T>(items: &mut Vec<T>, mut is_unwanted: impl FnMut(&T) -> bool) -> bool {
    let before = items.len();
    items.retain(|item| !is_unwanted(item));
    items.len() < before
}

pub fn insert_all<T>(items: &mut Vec<T>, at: usize, added: impl IntoIterator<Item = T>) {
    items.splice(at..at, added);
}

/// The second half of `System.arraycopy`.
pub fn paste<T>(items: &mut [T], at: usize, pasted: impl IntoIterator<Item = T>) {
    let mut pasted: Vec<T> = pasted.into_iter().collect();
    items[at..][..pasted.len()].swap_with_slice(&mut pasted);
}

/// A map's `replace`, which does nothing if the key is not there.
pub fn replace<T>(place: Option<&mut T>, value: T) {
    if let Some(place) = place {
        *place = value;
    }
}

/// What a map's `merge` does to a value that is already there.
pub fn merging<T: Clone>(value: T, combine: impl FnOnce(T, T) -> T) -> impl FnOnce(&mut T) {
    |old| *old = combine(old.clone(), value)
}

/// Takes the first item, if there is one.
pub fn poll<T>(items: &mut Vec<T>) -> Option<T> {
    (!items.is_empty()).then(|| items.remove(0))
}

pub fn copy_of_range<T: Clone + Default>(items: &[T], from: usize, to: usize) -> Vec<T> {
    let mut copy = items[from..].to_vec();
    copy.resize(to - from, T::default());
    copy
}

/// A collection as Java shows it: `[1, 2, 3]`.
pub fn show_all(open: char, items: impl Iterator<Item = String>, close: char) -> String {
    format!("{open}{}{close}", items.collect::<Vec<_>>().join(", "))
}

/// Shows the `items` as Java shows a list or a set.
pub fn show_list(items: impl Iterator<Item = impl std::fmt::Display>) -> String {
    show_all('[', items.map(|item| item.to_string()), ']')
}

/// Whether the two have the same items, and each of them equally often.
pub fn is_permutation<T: PartialEq>(items: &[T], expected: impl IntoIterator<Item = T>) -> bool {
    let mut expected: Vec<T> = expected.into_iter().collect();
    items.iter().all(|item| remove_first(&mut expected, item)) && expected.is_empty()
}

/// Whether each item of one is in the other too.
pub fn has_same_items<T: PartialEq>(items: &[T], expected: impl IntoIterator<Item = T>) -> bool {
    let expected: Vec<T> = expected.into_iter().collect();
    items.iter().all(|item| expected.contains(item))
        && expected.iter().all(|item| items.contains(item))
}
