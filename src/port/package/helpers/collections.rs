//! Lists and arrays, and what all maps share.

use super::exceptions::unknown_message;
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

/// Returns whether any item was removed. As an `ArrayList` does, it tests them all first.
pub fn remove_if<T>(items: &mut Vec<T>, is_unwanted: impl FnMut(&T) -> bool) -> bool {
    let unwanted: Vec<bool> = items.iter().map(is_unwanted).collect();
    let mut each = unwanted.iter();
    items.retain(|_| each.next() == Some(&false));
    unwanted.contains(&true)
}

pub fn insert_all<T>(items: &mut Vec<T>, at: usize, added: impl IntoIterator<Item = T>) {
    assert!(
        at <= items.len(),
        "IndexOutOfBoundsException: Index: {}, Size: {}",
        at as i32,
        items.len()
    );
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

pub fn copy_of_range<T: Clone + Default>(items: &[T], from: i32, to: i32) -> Vec<T> {
    assert!(from <= to, "IllegalArgumentException: {from} > {to}");
    copy_of(&items[from as usize..], (to - from) as usize)
}

pub fn copy_of<T: Clone + Default>(items: &[T], length: usize) -> Vec<T> {
    let mut copy = items.to_vec();
    copy.resize(length, T::default());
    copy
}

pub fn sub_list<T: Clone>(items: &[T], from: i32, to: i32) -> Vec<T> {
    assert!(from >= 0, "IndexOutOfBoundsException: fromIndex = {from}");
    assert!(
        to <= items.len() as i32,
        "IndexOutOfBoundsException: toIndex = {to}"
    );
    assert!(
        from <= to,
        "IllegalArgumentException: fromIndex({from}) > toIndex({to})"
    );
    items[from as usize..to as usize].to_vec()
}

/// The part of an array that `Arrays.sort` or `Arrays.fill` is to change.
pub fn part_mut<T>(items: &mut [T], from: i32, to: i32) -> &mut [T] {
    assert!(
        from <= to,
        "IllegalArgumentException: fromIndex({from}) > toIndex({to})"
    );
    &mut items[from as usize..to as usize]
}

/// Where `sought` is, or else `-1` less the place where it belongs. Of equal items it finds the one that Java finds.
pub fn binary_search<T>(
    items: &[T],
    sought: &T,
    order: impl Fn(&T, &T) -> std::cmp::Ordering,
) -> i32 {
    let (mut low, mut high) = (0, items.len() as i32 - 1);
    while low <= high {
        let middle = (low + high) / 2;
        match order(&items[middle as usize], sought) {
            std::cmp::Ordering::Less => low = middle + 1,
            std::cmp::Ordering::Greater => high = middle - 1,
            std::cmp::Ordering::Equal => return middle,
        }
    }
    -1 - low
}

pub fn position_of_part<T: PartialEq>(items: &[T], part: impl IntoIterator<Item = T>) -> i32 {
    let part: Vec<T> = part.into_iter().collect();
    (0..=items.len())
        .find(|&at| items[at..].starts_with(&part))
        .map_or(-1, |at| at as i32)
}

pub fn rotate<T>(items: &mut [T], distance: i32) {
    items.rotate_right(distance.rem_euclid(items.len().max(1) as i32) as usize);
}

/// A number of copies, or of items to take.
pub fn count(number: i64) -> usize {
    number.try_into().unwrap_or_else(|_| {
        panic!(
            "IllegalArgumentException: {}",
            unknown_message("a negative count")
        )
    })
}

/// The items of `Set.of`, or the pairs of `Map.of`. No two may have the same `key`.
pub fn without_repeats<T, K: PartialEq>(items: Vec<T>, key: fn(&T) -> &K) -> Vec<T> {
    for (at, item) in items.iter().enumerate() {
        let is_new = items[..at].iter().all(|earlier| key(item) != key(earlier));
        assert!(
            is_new,
            "IllegalArgumentException: {}",
            unknown_message("a repeated item")
        );
    }
    items
}

/// The order that a stored comparator gives.
pub fn by_sign<T: Clone>(
    comparator: std::rc::Rc<dyn Fn(T, T) -> i32>,
) -> impl Fn(&T, &T) -> std::cmp::Ordering {
    move |a, b| comparator(a.clone(), b.clone()).cmp(&0)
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

/// The test for a map's `retain` that removes the pairs which are unwanted.
pub fn keeping<K: Clone, V: Clone>(
    mut is_unwanted: impl FnMut(K, V) -> bool,
) -> impl FnMut(&K, &mut V) -> bool {
    move |key, value| !is_unwanted(key.clone(), value.clone())
}

/// Does `work` with the sizes of the collections that Java would not let the program change.
fn with_read_only<T>(work: impl FnOnce(&mut std::collections::BTreeSet<i32>) -> T) -> T {
    thread_local! {
        static SIZES: std::cell::RefCell<std::collections::BTreeSet<i32>> = const { std::cell::RefCell::new(std::collections::BTreeSet::new()) };
    }
    SIZES.with_borrow_mut(work)
}

/// Notes that such a collection is being made. A `size` of -1 stands for any size.
pub fn note_read_only(size: i32) {
    with_read_only(|sizes| sizes.insert(size));
}

/// Stops before a change to a collection of this `size`, if Java might refuse that change.
pub fn check_changeable(size: i32) {
    if with_read_only(|sizes| sizes.contains(&size) || sizes.contains(&-1)) {
        todo!("this collection may be one that Java does not let the program change");
    }
}

/// The same `order`, for items that may be null.
pub fn without_nulls<T>(
    order: impl Fn(&T, &T) -> std::cmp::Ordering,
) -> impl Fn(&Option<T>, &Option<T>) -> std::cmp::Ordering {
    move |a, b| match (a, b) {
        (Some(a), Some(b)) => order(a, b),
        _ => todo!("one of these items is null, and Java cannot put a null in order"),
    }
}

/// `Collections.copy`
pub fn copy_into<T>(target: &mut [T], source: impl IntoIterator<Item = T>) {
    let source: Vec<T> = source.into_iter().collect();
    assert!(
        source.len() <= target.len(),
        "IndexOutOfBoundsException: Source does not fit in dest"
    );
    for (old, new) in target.iter_mut().zip(source) {
        *old = new;
    }
}
