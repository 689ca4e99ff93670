//! Which type a name means.

use expect_test::expect;

use crate::{sample, summary, summary_of};

#[test]
fn equal_names_stay_apart() {
    expect![[r#"
        types: app.Survey land.Tile land.Tile.Edge sea.Tile sea.Tile.Edge
        app.Survey Association land.Tile home 1
        app.Survey Association land.Tile.Edge rim 1
        app.Survey Association sea.Tile water 1
        sea.Tile Generalization land.Tile
    "#]]
    .assert_eq(&summary(&sample("cases/same_name")));
}

#[test]
fn wildcards_and_what_hides_them() {
    expect![[r#"
        types: base.Camp base.List base.Stove kit.Heated kit.Stove kit.Stove.Fuel
        base.Camp Association base.List chores 1
        base.Camp Association base.Stove stove 1
        base.Camp Realization kit.Heated
        base.Camp Association kit.Stove.Fuel fuel 1
    "#]]
    .assert_eq(&summary(&sample("cases/wildcard")));
}

#[test]
fn a_single_import_hides_the_package() {
    expect![[r#"
        types: a.Hidden a.List a.Mode a.Size a.User b.Hidden b.Kit b.Kit.Mode c.Far
        a.User Association a.Size size 1
        a.User Association b.Kit.Mode mode 1
    "#]].assert_eq(&summary_of(&[
        "package a; class List {} class Mode {} class Size {} class Hidden {}",
        "package b; public class Kit { public enum Mode {} public static int Size; } class Hidden {}",
        "package a; import java.util.List; import static b.Kit.Mode; import static b.Kit.Size;
         class User { List foreign; Mode mode; Size size; }",
        "package c; import b.*; class Far { Hidden invisible; }",
    ]));
}

#[test]
fn member_types_are_inherited_where_they_can_be_seen() {
    expect![[r#"
        types: a.Base a.Base.Near a.Base.Own a.Base.Shared b.Has b.Has.Part b.Near b.Other b.Own b.Shared b.State b.Sub b.Sub.In b.Worker
        b.Other Association b.Has.Part part 1
        b.Sub Generalization a.Base
        b.Sub Association a.Base.Shared s 1
        b.Sub Realization b.Has
        b.Sub Association b.Near n 1
        b.Sub Association b.Own o 1
        b.Sub.In Association b.Has.Part p 1
    "#]].assert_eq(&summary_of(&[
        "package a; public class Base { protected class Shared {} class Near {} private class Own {} }",
        "package b; class Shared {} class Near {} class Own {} class State {} interface Has { class Part {} }
         class Sub extends a.Base implements Has { Shared s; Near n; Own o; class In { Part p; } }
         class Worker extends Thread { State ofTheThread; }
         class Other { Sub.Part part; }",
    ]));
}

#[test]
fn type_parameters_and_members_hide_classes() {
    expect![[r#"
        types: Holder Holder.Inner Item Node Tree Tree.Node
        Tree Generalization Node
        Tree Association Tree.Node own 1
    "#]]
    .assert_eq(&summary_of(&["
        class Item {} class Node {}
        class Holder<Item> { Item hidden; class Inner { Item stillHidden; } }
        class Tree extends Node { static class Node {} Node own; }"]));
}
