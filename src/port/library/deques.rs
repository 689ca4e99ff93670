//! The `VecDeque` and `PriorityQueue` equivalents of the templates for a `Vec`.

use super::Effect::Changes;
use super::Row;

#[rustfmt::skip]
const AT_THE_ENDS: [(&str, &str); 11] = [
    ("$r.push($0)",            "$r.push_back($0)"),
    ("{ $r.push($0); true }",  "{ $r.push_back($0); true }"),
    ("$r.insert(0, $0)",       "$r.push_front($0)"),
    ("$r.pop()",               "$r.pop_back()"),
    ("java::poll(&mut $p)",    "$r.pop_front()"),
    ("$r.first().cloned()",    "$r.front().cloned()"),
    ("$r.last().cloned()",     "$r.back().cloned()"),
    (r#"$r.pop().expect("NoSuchElementException")"#,            r#"$r.pop_back().expect("NoSuchElementException")"#),
    (r#"java::poll(&mut $p).expect("NoSuchElementException")"#, r#"$r.pop_front().expect("NoSuchElementException")"#),
    (r#"$r.first().cloned().expect("NoSuchElementException")"#, r#"$r.front().cloned().expect("NoSuchElementException")"#),
    (r#"$r.last().cloned().expect("NoSuchElementException")"#,  r#"$r.back().cloned().expect("NoSuchElementException")"#),
];

#[rustfmt::skip]
const UNCHANGED: [&str; 10] = [
    "$new", "$e::with_capacity($0)", "$e::from_iter($0)", "$r.len() as i32", "$r.is_empty()", "$r.contains($0)", "$r.clear()", "$r.extend($0)",
    "$r.iter().cloned()", "$r.retain($not0)",
];

#[rustfmt::skip]
const ON_A_HEAP: [(&str, &str); 6] = [
    ("java::poll(&mut $p)",            "$r.pop()"),
    ("$r.first().cloned()",            "$r.first().cloned()"),
    ("$r.push($0)",                    "$r.push($0)"),
    ("{ $r.push($0); true }",          "{ $r.push($0); true }"),
    ("java::remove_first(&mut $p, $0)", "$r.remove($0)"),
    (r#"java::poll(&mut $p).expect("NoSuchElementException")"#, r#"$r.pop().expect("NoSuchElementException")"#),
];

impl Row {
    /// It is `None` if the method needs a `Vec`.
    pub fn rust_for_deque(&self) -> Option<&'static str> {
        let own = AT_THE_ENDS
            .into_iter()
            .find_map(|(list, deque)| (list == self.rust).then_some(deque));
        own.or(UNCHANGED.contains(&self.rust).then_some(self.rust))
    }

    /// It is `None` if the method is not ported for a `PriorityQueue`.
    pub fn rust_for_heap(&self) -> Option<&'static str> {
        let own = ON_A_HEAP
            .into_iter()
            .find_map(|(list, heap)| (list == self.rust).then_some(heap));
        let is_unchanged = self.effect != Changes || matches!(self.name, "addAll" | "clear");
        own.or(is_unchanged.then_some(self.rust))
    }
}
