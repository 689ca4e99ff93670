//! The neighbours of a key in a sorted set or map.

use super::*;

const PAIR: Slot = New(Lib::Entry, &[Item, Value]);

#[rustfmt::skip]
pub(super) const SET: &[Row] = &[
    row(Copies,  "floor",     &[Sought], Maybe(&Item), "$r.iter().take_while(|item| $order(*item, $0).is_le()).last().cloned()"),
    row(Copies,  "lower",     &[Sought], Maybe(&Item), "$r.iter().take_while(|item| $order(*item, $0).is_lt()).last().cloned()"),
    row(Copies,  "ceiling",   &[Sought], Maybe(&Item), "$r.iter().find(|item| $order(*item, $0).is_ge()).cloned()"),
    row(Copies,  "higher",    &[Sought], Maybe(&Item), "$r.iter().find(|item| $order(*item, $0).is_gt()).cloned()"),
    row(Copies,  "descendingSet", &[],   View(&Item),  "Vec::from_iter(Vec::from_iter($r.iter().cloned()).into_iter().rev())"),
];

#[rustfmt::skip]
pub(super) const MAP: &[Row] = &[
    row(Copies, "floorKey",   &[Sought], Maybe(&Item), "$r.keys().take_while(|key| $order(*key, $0).is_le()).last().cloned()"),
    row(Copies, "lowerKey",   &[Sought], Maybe(&Item), "$r.keys().take_while(|key| $order(*key, $0).is_lt()).last().cloned()"),
    row(Copies, "ceilingKey", &[Sought], Maybe(&Item), "$r.keys().find(|key| $order(*key, $0).is_ge()).cloned()"),
    row(Copies, "higherKey",  &[Sought], Maybe(&Item), "$r.keys().find(|key| $order(*key, $0).is_gt()).cloned()"),
    row(Copies, "floorEntry", &[Sought], Maybe(&PAIR), "$r.iter().take_while(|pair| $order(pair.0, $0).is_le()).last().map(|(key, value)| (key.to_owned(), value.to_owned()))"),
    row(Copies, "firstEntry", &[],       Maybe(&PAIR), "$r.iter().next().map(|(key, value)| (key.to_owned(), value.to_owned()))"),
    row(Copies, "lastEntry",  &[],       Maybe(&PAIR), "$r.iter().last().map(|(key, value)| (key.to_owned(), value.to_owned()))"),
    row(Copies, "descendingKeySet", &[], View(&Item),  "Vec::from_iter(Vec::from_iter($r.keys().cloned()).into_iter().rev())"),
];
