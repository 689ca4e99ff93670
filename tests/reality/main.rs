//! `penguin reality`, run as a process.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

use expect_test::expect;
use support::pty::Pty;
use support::{penguin, run};

/// Plays commands that are separated by semicolons.
fn play(commands: &str) -> String {
    let input = commands.replace(';', "\n") + "\n";
    run(&mut penguin(&["reality", "--seed", "1"]), input).success()
}

/// What the last of `commands` prints.
fn last_reply(commands: &str) -> String {
    let (earlier, _) = commands.rsplit_once(';').unwrap();
    play(commands)[play(earlier).len()..].to_owned()
}

/// Takes one Knight with these HP and defence, and an axe of this damage, into a fight.
fn knight(numbers: &str, damage: u32) -> String {
    format!(
        "party 1;enemies 1;confirm;characters;add knight Bo {numbers};back;\
         weapons;add axe Chop {damage};back;equip;give Bo Chop;start"
    )
}

#[test]
fn a_whole_game() {
    let commands = "party 0;confirm;enemies 1;confirm;equip;characters;add Black Mage Old Tom 600 20;\
        back;weapons;add staff Big Stick 320;add bow Twig 5;back;equip;start;give old tom twig;\
        give old tom big stick;drop twig;start;inventory;back;attack nobody;attack enemy1;quit;help";
    expect![[r#"

        FINAL REALITY
        Build a party, forge its weapons, and fight. Light weapons act more often.
        A party has 1-5 members and fights 1-10 enemies. 5 and 10 are suggested.
        The enemies share out your party's strength: the fewer, the stronger each.
        Commands: quick, party N, enemies N, confirm, help, quit
        Party size: 1.
        Set both `party N` and `enemies N` first.
        Enemies: 1.
        With a typical party, this fight is:
        Hard: the party won 81 of 200 trial fights.

        Phase: the preparations
        Party: 0 of 1. 1 still to create.
        Inventory: 0 of 2.
        Commands: characters, weapons, equip, start, help, quit
        The party is not complete. Create 1 more first.

        Party: 0 of 1
        Black Mage holds Knife, Staff
        Engineer   holds Axe, Bow
        Knight     holds Axe, Knife, Sword
        Thief      holds Bow, Knife, Sword
        White Mage holds Staff
        HP: 250-500 recommended
        Defence: 10-50 recommended
        Commands: add CLASS NAME HP DEFENCE, back, help, quit
        Old Tom the Black Mage joins the party. Party: 1 of 1.

        Phase: the preparations
        Party: 1 of 1. The party is complete.
        Inventory: 0 of 2.
        Commands: characters, weapons, equip, start, help, quit

        Inventory: 0 of 2
        Axe   fits Engineer, Knight
        Bow   fits Engineer, Thief
        Knife fits Black Mage, Knight, Thief
        Staff fits Black Mage, White Mage
        Sword fits Knight, Thief
        Damage: 100-250 recommended
        Commands: add TYPE NAME DAMAGE, back, help, quit
        Big Stick is forged, and weighs 42. Inventory: 1 of 2.
        Twig is forged, and weighs 24. Inventory: 2 of 2, full.

        Phase: the preparations
        Party: 1 of 1. The party is complete.
        Inventory: 2 of 2, full.
        Commands: characters, weapons, equip, start, help, quit

        Class      Name               HP  Def  Weapon            Dmg  Wt
        Black Mage Old Tom           600   20  (none)                     10 mana
        Inventory: 2 of 2, full
        Type   Name              Dmg  Wt  Wait
        Staff  Big Stick         320  42   4 s  10 magic
        Bow    Twig                5  24   2 s
        Commands: give CHARACTER WEAPON, drop WEAPON, start, back, help, quit
        Old Tom has no weapon. Equip everyone first.
        Old Tom the Black Mage cannot hold any bow.
        Old Tom holds Big Stick.

        Class      Name               HP  Def  Weapon            Dmg  Wt
        Black Mage Old Tom           600   20  Big Stick         320  42  10 mana
        Inventory: 1 of 2
        Type   Name              Dmg  Wt  Wait
        Bow    Twig                5  24   2 s
        Very hard: the party won 10 of 200 trial fights.
        Commands: give CHARACTER WEAPON, drop WEAPON, start, back, help, quit

        Class      Name               HP  Def  Weapon            Dmg  Wt
        Black Mage Old Tom           600   20  Big Stick         320  42  10 mana
        Inventory: 0 of 2
        Type   Name              Dmg  Wt  Wait
        Very hard: the party won 10 of 200 trial fights.
        Commands: give CHARACTER WEAPON, drop WEAPON, start, back, help, quit
        Enemy1 hits Old Tom for 298.

        Class      Name               HP  Def  Weapon            Dmg  Wt
        Black Mage Old Tom           302   20  Big Stick         320  42  10 mana
        Enemy       HP    Def    Atk  Wt
        Enemy1     597     22    318  27
        Now: Old Tom, Enemy1.
        What will Old Tom do?
        Commands: attack ENEMY, inventory, help, quit

        Class      Name               HP  Def  Weapon            Dmg  Wt
        Black Mage Old Tom           302   20  Big Stick         320  42  10 mana
        Inventory: 0 of 2
        Type   Name              Dmg  Wt  Wait
        Commands: use WEAPON, back, help, quit

        Class      Name               HP  Def  Weapon            Dmg  Wt
        Black Mage Old Tom           302   20  Big Stick         320  42  10 mana
        Enemy       HP    Def    Atk  Wt
        Enemy1     597     22    318  27
        Now: Old Tom, Enemy1.
        What will Old Tom do?
        Commands: attack ENEMY, inventory, help, quit
        There is no such enemy.
        Old Tom hits Enemy1 for 298.
        Enemy1 hits Old Tom for 298.
        Enemy1 hits Old Tom for 298.
        Old Tom dies!

        *** Defeat. Your whole party has fallen. ***
        The fight took 6 s. Survivors: 0 of 1.
        Commands: again, help, quit
    "#]]
    .assert_eq(&play(commands));
}

#[test]
fn mistakes_are_explained() {
    let form = "party 99999999999999999999;enemies -4;confirm;characters";
    let replies = [
        "add",
        "add bard Bo 1 1",
        "add thief Bo",
        "add thief Bo x 1",
        "add thief Bo 1 -1",
        "dance",
    ]
    .map(|mistake| last_reply(&format!("{form};{mistake}")));
    expect![[r#"
        Start with one of Black Mage, Engineer, Knight, Thief, White Mage.
        Start with one of Black Mage, Engineer, Knight, Thief, White Mage.
        Type one of these: add CLASS NAME HP DEFENCE, back, help, quit.
        HP must be a whole number from 1 to 9999.
        Defence must be a whole number from 0 to 9999.
        Type one of these: add CLASS NAME HP DEFENCE, back, help, quit.
    "#]]
    .assert_eq(&replies.concat());
    assert!(play(form).contains("Party size: 5.\nEnemies: 1.\n"));
    assert_eq!(
        last_reply("help;party many"),
        "Give a whole number, such as 3.\n"
    );
}

#[test]
fn a_loss_then_playing_again_forgets_the_sizes() {
    let loss = knight("1 0", 9999);
    assert!(play(&loss).contains("Bo dies!\n\n*** Defeat."));
    assert!(last_reply(&format!("{loss};again;confirm")).starts_with("Set both"));
}

#[test]
fn a_win() {
    // An enemy's attack is based on the weapons that are held, so the best weapon stays in the
    // inventory until the fight has begun.
    let commands = knight("500 50", 20).replace(";back;equip", ";add sword Ace 900;back;equip");
    let output = play(&format!("{commands};inventory;use ace;back;attack enemy1"));
    assert!(output.contains("Enemy1 dies!\n\n*** Victory!"));
}

#[test]
fn a_draw_is_declared() {
    expect![[r#"
        Warning: an enemy is too tough for all your weapons, so you cannot win.
        Warning: one of your party is too tough for every enemy, so you cannot lose.

        *** A draw: nobody can hurt anybody, with any weapon. ***
        The fight took 0 s. Survivors: 1 of 1.
        Commands: again, help, quit
    "#]]
    .assert_eq(&last_reply(&knight("300 9999", 100)));
}

#[test]
fn a_seed_replays_the_quick_game_however_the_lines_are_written() {
    let clean = play("quick;attack Enemy1;attack Enemy1");
    assert!(clean.contains("wastes the turn: Enemy1 is already dead."));
    assert_eq!(clean, play("\u{feff}QUICK\r; attack\tenemy1 \r;attack 1"));
}

/// Never update these results: they are those of the first release.
#[test]
fn seeds_play_the_games_that_they_always_did() {
    let attacks: String = (1..=10).map(|enemy| format!("attack {enemy}\n")).collect();
    let input = format!("quick\n{}", attacks.repeat(9));
    let results = (0..8).map(|seed| {
        let output = run(
            &mut penguin(&["reality", "--seed", &seed.to_string()]),
            &input,
        )
        .success();
        let aftermath = output
            .lines()
            .find(|line| line.starts_with("The fight took"));
        format!(
            "{} blows. {}\n",
            output.matches(" hits ").count(),
            aftermath.unwrap()
        )
    });
    expect![[r#"
        50 blows. The fight took 12 s. Survivors: 0 of 5.
        43 blows. The fight took 8 s. Survivors: 0 of 5.
        41 blows. The fight took 8 s. Survivors: 0 of 5.
        46 blows. The fight took 8 s. Survivors: 0 of 5.
        46 blows. The fight took 12 s. Survivors: 0 of 5.
        41 blows. The fight took 6 s. Survivors: 0 of 5.
        44 blows. The fight took 10 s. Survivors: 0 of 5.
        42 blows. The fight took 6 s. Survivors: 0 of 5.
    "#]]
    .assert_eq(&results.collect::<String>());
}

#[test]
fn a_seeded_simulation_repeats() {
    let mut command = penguin(&["reality", "--simulate", "200", "--seed", "1"]);
    expect![[r#"
        wins: 143 of 200 (71.5%)
        survivors of a win: 2.9 on average
    "#]]
    .assert_eq(&run(&mut command, "").success());
}

#[test]
fn full_screen_takes_clicks_across_a_resize() {
    let mut game = Pty::spawn(&["reality", "--seed", "1"]);
    game.wait_for("Quick game");
    game.send("\x1b[<0;8;11M\x1b[<0;8;11m");
    game.wait_for("Attacking Enemy");
    game.resize(20, 5);
    game.wait_for("Enlarge the window");
    game.resize(120, 40);
    game.wait_for("Attacking Enemy");
    game.send("w");
    game.wait_for("Inventory: 10 of 10");
    game.quit_with("q");
}

#[test]
fn in_a_text_field_q_and_the_question_mark_are_letters_and_ctrl_c_quits() {
    let mut game = Pty::spawn(&["reality"]);
    game.wait_for("Quick game");
    game.send("bc\tquill?");
    game.wait_for("[quill?_");
    game.quit_with("\x03");
}
