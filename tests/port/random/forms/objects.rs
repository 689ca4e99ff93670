//! The enum, the record and the families of classes.

use super::Need::*;
use super::Type::*;
use super::{Group, group};
use crate::random::scope::Method::*;

#[rustfmt::skip]
pub(super) const FORMS: &[Group] = &[
    group(Colour, 1, &[], &["#colour.next()", "Colour.values()[#index]", "Colour.valueOf(#colour.name())"]),
    group(Point, 1, &[], &["#point.moved(#small)", "Util.larger(#point, #point)", "new Point(#small)"]),
    group(Int, 1, &[], &["#colour.ordinal()", "#colour.weight", "#point.x()", "#point.compareTo(#point)"]),
    group(Bool, 1, &[], &["(#colour == #colour)", "#point.equals(#point)"]),
    group(Void, 2, &[], &["@colour = #colour;", "@point = #point;"]),

    group(Int, 4, &[], &["$object.count", "$objects.get(0).count"]),
    group(Bool, 3, &[], &["(#other instanceof Middle#family)", "(#other instanceof Leaf#family)"]),
    group(Text, 3, &[], &["$object.describe()", "(#text + $object)", "$objects.toString()"]),
    group(Int, 1, &[], &["$objects.stream().mapToInt(#key).sum()"]),
    group(Int, 6, &[Guard], &["((Middle#family) #other).extra"]),
    group(Int, 6, &[Call(Score)], &["$object.score(#small)", "$object.score(#byte)", "#object.score(#double)"]),
    group(Text, 8, &[Call(Label)], &["$object.label()"]),
    group(Void, 12, &[Call(Act)], &["$object.act(#small);", "$objects.get(1).act(#small);"]),
    group(Void, 30, &[Call(Attempt), Guard], &["System.out.println($object.attempt(#small));"]),
    group(Void, 10, &[Call(Meet)], &["$object.meet(#object);"]),
    group(Void, 6, &[Call(Meet)], &["for (Base#family ^object : $objects) #it.act(#small);"]),
    group(Void, 5, &[Effects], &[
        "@object = #object;", "$objects.add(#object);", "$objects.set(0, #object);",
        "$objects.sort(Comparator.comparingInt(#key));", "Collections.reverse($objects);",
    ]),
    group(Void, 3, &[], &[
        "#label for (Base#family ^object : $objects) #visit",
        "if (#other instanceof Middle#family ^void && #it.extra != #int) #block",
    ]),

    group(Void, 6, &[Changes, Effects], &[
        "$object.items.add(#small);", "$objects.get(0).count += #small;", "$object.name = Util.cut(#text);",
    ]),
    group(Void, 6, &[Shares, Effects, Aliases], &["$object.items = #list;"]),
    group(List, 4, &[Shares, Aliases], &["$object.getItems()"]),

    group(Object, 1, &[Shares], &[
        "$objects.get(0)", "(#bool ? $object : #object)", "($object.link == null ? #same : #same.link)",
        "$object.self()",
    ]),
    group(Bool, 4, &[Shares], &[
        "($object == $object)", "($object.link != null)", "($object.link == $object)", "$objects.contains($object)",
        "($object.link instanceof Side#family)",
    ]),
    group(Text, 4, &[Shares], &["(#text + $object.link)"]),
    group(Int, 6, &[Shares, Guard], &["$object.link.count"]),
    group(Void, 8, &[Shares, Effects], &[
        "$object.link = #object;", "$object.link = $object.link;", "$object.link = #bool ? null : $object;",
        "if ($object.link != null) #same.link.count += #digit;",
    ]),
    group(Void, 10, &[Shares, Call(Act)], &["if ($object.link != null) #same.link.act(#digit);"]),
];
