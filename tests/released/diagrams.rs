//! A crate with the diagrams, the site and the models that commit 3f4f58e wrote for it.

use std::fs::{self, File};
use std::path::Path;

use tempfile::TempDir;
use zip::ZipArchive;

use crate::RELEASE;
use crate::support::{Run, penguin, run};

struct Shop(TempDir);

impl Shop {
    fn unpack() -> Self {
        let zip = File::open(Path::new(RELEASE).join("../3f4f58e/diagrams.zip")).unwrap();
        let folder = TempDir::new().unwrap();
        ZipArchive::new(zip).unwrap().extract(&folder).unwrap();
        Self(folder)
    }

    fn uml(&self, args: &str) -> Run {
        let mut command = penguin(&["uml"]);
        run(command.args(args.split(' ')).current_dir(&self.0), "")
    }

    fn edit(&self, name: &str, change: impl Fn(&str) -> String) {
        let path = self.0.path().join(name);
        fs::write(&path, change(&fs::read_to_string(&path).unwrap())).unwrap();
    }

    fn names_in(&self, folder: &str) -> String {
        let entries = fs::read_dir(self.0.path().join(folder)).unwrap();
        let mut names: Vec<String> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names.join(" ")
    }
}

#[test]
fn listed_diagrams_are_replaced_and_removed() {
    let shop = Shop::unpack();
    shop.edit("uml/diagrams.toml", |list| {
        list.split_once("[deals]").unwrap().0.to_owned()
    });
    for name in ["Basket", "Trolley"] {
        shop.edit("src/lib.rs", |_| format!("struct {name};"));
        shop.uml("--write").success();
        shop.uml("--check").success();
    }
    assert_eq!(
        shop.names_in("uml"),
        ".generated cart.json cart.mmd cart.png cart.puml cart.svg diagrams.toml"
    );
}

#[test]
fn a_file_that_the_record_does_not_name_is_kept() {
    let shop = Shop::unpack();
    shop.edit("uml/.generated", |record| record.replace("cart.svg\n", ""));
    assert!(shop.uml("--write").failure().contains("cart.svg"));
}

#[test]
fn the_pictures_of_a_site_are_replaced_and_removed() {
    let shop = Shop::unpack();
    shop.edit("src/lib.rs", |_| "mod cart { struct Basket; }".to_owned());
    shop.uml("--split -o site").success();
    shop.uml("--split -o site --check").success();
    assert_eq!(shop.names_in("site"), "cart.js cart.svg index.html");
}

#[test]
fn a_model_shows_no_change_for_what_it_could_not_know() {
    let shop = Shop::unpack();
    assert_eq!(shop.uml("--diff model.json").success(), "");
    assert_eq!(shop.uml("java --diff java.json").success(), "");
    shop.edit("src/lib.rs", |source| source.replace("<str>", "<[u8]>"));
    assert_eq!(
        shop.uml("--diff model.json").success(),
        "changed  Priced: `AsRef<str>` became `AsRef<[u8]>`\n"
    );
}
