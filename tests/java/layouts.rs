//! Finding a project's own code.

use std::io::{Cursor, Write};

use expect_test::expect;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::fixture::{Folder, manifest};
use crate::{sample, summary};

const PROJECT: [(&str, &str); 16] = [
    (
        "Game.java",
        "import static org.junit.Assert.*; class Game { Game next; }",
    ),
    ("Game - Copy.java", "class Game {}"),
    (
        "OldTest.java",
        "class OldTest extends junit.framework.TestCase {}",
    ),
    ("test/src/app/Other.java", "package app; class Other {}"),
    (
        "core/src/main/java/shop/Cart.java",
        "package shop; public class Cart {}",
    ),
    (
        "app/src/main/java/ui/Till.java",
        "package ui; class Till { shop.Cart cart; }",
    ),
    (
        "app/src/main/java/wrong/Moved.java",
        "package right; class Moved {}",
    ),
    ("build/Plan.java", "package build; class Plan {}"),
    ("src/test/Quiz.java", "package test; class Quiz {}"),
    (
        "core/src/test/java/shop/Fake.java",
        "package shop; class Fake {}",
    ),
    ("CartTest.java", "import org.junit.Test; class CartTest {}"),
    ("MoreTest.java", "class MoreTest extends CartTest {}"),
    (
        "core/target/generated-sources/shop/Made.java",
        "package shop; class Made {}",
    ),
    (
        "out/production/shop/Cart.java",
        "package shop; public class Cart {}",
    ),
    (".history/Old.java", "class Old {}"),
    ("__MACOSX/._Cart.java", "\0\u{5}"),
];

pub fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn tests_and_build_output_are_left_out() {
    let folder = Folder::with(&PROJECT);
    expect![[r#"
        types: Game app.Other build.Plan right.Moved shop.Cart test.Quiz ui.Till
        Game Association Game next 1
        ui.Till Association shop.Cart cart 1
        warning: /Game - Copy.java:1:1: `Game` is already declared in /Game.java, so this one is left out. Rename one, or name the folder of just one project
    "#]]
    .assert_eq(&summary(folder.root()));
    expect![[r#"
        types: CartTest Game MoreTest OldTest app.Other build.Plan right.Moved shop.Cart shop.Fake test.Quiz ui.Till
        Game Association Game next 1
        MoreTest Generalization CartTest
        ui.Till Association shop.Cart cart 1
    "#]]
    .assert_eq(&folder.model("--tests"));
    assert_eq!(folder.model("core/target"), "types: shop.Made\n");
    assert_eq!(folder.model("CartTest.java"), "types: CartTest\n");
}

#[test]
fn a_zip_is_read_as_its_folder_is() {
    let folder = Folder::with(&[]);
    folder.write("lab.ZIP", zipped(&PROJECT));
    assert_eq!(
        summary(&folder.path("lab.ZIP")),
        summary(Folder::with(&PROJECT).root())
    );
    folder.write(
        "one.zip",
        zipped(&[("test\\Lab 1\\Main.java", "class Main {}")]),
    );
    assert_eq!(folder.model("one.zip"), "types: Main\n");
}

#[test]
fn a_folder_with_a_manifest_is_rust() {
    let folder = Folder::with(&[
        ("Cargo.toml", &manifest("")),
        ("src/lib.rs", "struct Ported;"),
        ("java/Original.java", "class Original {}"),
    ]);
    assert_eq!(folder.model(""), "types: Ported\n");
    assert_eq!(folder.model("java"), "types: Original\n");
}

#[test]
fn the_courseworks() {
    let names = ["laundry", "parking", "canteen", "football", "spreadsheet"];
    let summaries = names.map(|name| summary(&sample("courseworks").join(name)));
    expect![[r#"
        types: app.Main order.DoorstepOrder order.ExpressOrder order.WashOrder shop.Customer
        order.DoorstepOrder Generalization order.ExpressOrder
        order.ExpressOrder Generalization order.WashOrder
        order.WashOrder Association shop.Customer customer 1

        types: BaySize Car CarPark ElectricCar Main Moped ParkingException Vehicle
        Car Generalization Vehicle
        CarPark Association BaySize sizes *
        CarPark Association Vehicle bays *
        ElectricCar Generalization Car
        Moped Generalization Vehicle

        types: edu.oop.canteen.Main edu.oop.canteen.menu.Discountable edu.oop.canteen.menu.Drink edu.oop.canteen.menu.Meal edu.oop.canteen.menu.MenuItem edu.oop.canteen.menu.Pastry edu.oop.canteen.menu.Takeaway edu.oop.canteen.till.Canteen edu.oop.canteen.till.CanteenException edu.oop.canteen.till.Diner edu.oop.canteen.till.LowBalanceException edu.oop.canteen.till.Tray edu.oop.canteen.till.Wallet
        edu.oop.canteen.Main Association edu.oop.canteen.till.Diner diners *
        edu.oop.canteen.menu.Drink Generalization edu.oop.canteen.menu.MenuItem
        edu.oop.canteen.menu.Drink Realization edu.oop.canteen.menu.Takeaway
        edu.oop.canteen.menu.Meal Realization edu.oop.canteen.menu.Discountable
        edu.oop.canteen.menu.Meal Generalization edu.oop.canteen.menu.MenuItem
        edu.oop.canteen.menu.Meal Realization edu.oop.canteen.menu.Takeaway
        edu.oop.canteen.menu.Pastry Realization edu.oop.canteen.menu.Discountable
        edu.oop.canteen.menu.Pastry Generalization edu.oop.canteen.menu.MenuItem
        edu.oop.canteen.till.Canteen Association edu.oop.canteen.menu.MenuItem menu *
        edu.oop.canteen.till.Canteen Association edu.oop.canteen.till.Canteen theCanteen 1
        edu.oop.canteen.till.Diner Association edu.oop.canteen.till.Tray history *
        edu.oop.canteen.till.Diner Association edu.oop.canteen.till.Wallet wallet 1
        edu.oop.canteen.till.LowBalanceException Generalization edu.oop.canteen.till.CanteenException
        edu.oop.canteen.till.Tray Association edu.oop.canteen.menu.MenuItem items *
        edu.oop.canteen.till.Tray Association edu.oop.canteen.till.Diner owner 1

        types: model.Club model.Footballer model.Outcome season.FixtureException season.Season ui.Main util.Ranking
        model.Club Association model.Footballer squad *
        model.Club Association model.Outcome results *
        model.Footballer Association model.Club club 1
        season.Season Association model.Club table *
        season.Season Association model.Club visitors *
        season.Season Association model.Footballer register *
        season.Season Association util.Ranking table 1
        ui.Main Association season.Season season 1

        types: sheet.Main sheet.Sheet sheet.Sheet.Edit sheet.SheetException sheet.Slot sheet.formula.Average sheet.formula.Binary sheet.formula.Compound sheet.formula.Expr sheet.formula.Operator sheet.formula.Parser sheet.formula.Sum
        sheet.Sheet Association sheet.Sheet.Edit edits *
        sheet.Sheet Association sheet.Slot grid *
        sheet.Sheet.Edit Association sheet.Slot slot 1
        sheet.Slot Association sheet.Sheet owner 1
        sheet.Slot Association sheet.Slot readers *
        sheet.Slot Association sheet.Slot inputs *
        sheet.Slot Realization sheet.formula.Expr
        sheet.Slot Association sheet.formula.Expr formula 1
        sheet.formula.Average Generalization sheet.formula.Sum
        sheet.formula.Binary Generalization sheet.formula.Compound
        sheet.formula.Binary Association sheet.formula.Operator op 1
        sheet.formula.Compound Realization sheet.formula.Expr
        sheet.formula.Compound Association sheet.formula.Expr parts *
        sheet.formula.Parser Association sheet.Sheet sheet 1
        sheet.formula.Sum Generalization sheet.formula.Compound
    "#]].assert_eq(&summaries.join("\n"));
}
