use expect_test::expect;

use super::{after, die, frog, full, glyph, press_all};
use crate::games::terminal::KeyCode::{Char, Down, Enter, Left, Right, Up};
use crate::games::terminal::Screen;
use crate::games::terminal::testing::{press, snapshot_at};

#[test]
fn the_whole_board_of_a_seed() {
    expect![[r#"
         Arrows hop, q quits """"""""""""""""""""""""""""""" Level 1
        """"""""""""""""""""""""""""""""""""""""""""""""""""" ♥ ♥ ♥
        """"""""""""""""""""""""""""""""""""""""""""""""""""""""""""
        """"""""""""""""""""""""""""""""""""""""""""""""""""""""""""
        ~~~~ooo~o~~o~~~~~~~~o~~~~~~~~~~o~~~o~~~~~~~~o~~~~~~~~~~o~~~o
        ~~~~~===~===~~~===~~~~~~===~===~~===~~===~~~~~~===~~~~~~~===
        ~~~~~~~~~~~o~~~~~~~~~~~~~~~~~~o~~~~oooo~~~~o~~~~~~~~~~~~~oo~
        ~~~~~~===~~~~~~~~~~~~~~===~~===~~~===~~~~======~===~~~===~~~
        ~~~o~o~~~o~o~~~~~~o~~~~~~~o~~o~~~~o~~o~~~~~~o~~~~~~~~~~~~~~~
        ~~~~===~~~===~~===~~~~~===~===~~~~~~~~~~======~~~~===~~~~~~~
        ~~~~~~o~~~~~oo~o~~~~~o~~~o~~~~~~o~o~~~~~~~~~~o~~~~~~~~~~~~~~
        ~~~~===~=========~=========~~~~~~~===~~~~~~~~~~~~===~===~~~~
        ~~o~~~~~~~~~~~~~~~~oooo~~o~~~~o~~~~~~~~~~~~o~~~o~~~~~~~o~~~~
        ~~~~~~~~~~~===~~======~~~======~~~~~~===~~~===~~~~===~~~~===
        ............................................................
        ............................................................
        ............................................................
                      <<  <                                     <<
                 >>                                          > > >
                  <      <<   <              <        <
          <<                             <   <
            >                       >         > >
                             >   >           >>
        <                   <            <    <
             >           >                        >  >
                  <<            <               <       <    <
                     >  >                   > >
        ............................................................
        ............................................................
        ..............................@.............................
    "#]]
    .assert_eq(&full(&mut after(&[Enter])));
}

#[test]
fn a_default_terminal_scrolls_with_the_frog() {
    expect![[r#"
                   Arrows hop, q quits """"""""""""""""""""""""""""""" Level 1
                   ↑ 6 more """"""""""""""""""""""""""""""""""""""""""" ♥ ♥ ♥
                  ~~~o~o~~~o~o~~~~~~o~~~~~~~o~~o~~~~o~~o~~~~~~o~~~~~~~~~~~~~~~
                  ~~~~===~~~===~~===~~~~~===~===~~~~~~~~~~======~~~~===~~~~~~~
                  ~~~~~~o~~~~~oo~o~~~~~o~~~o~~~~~~o~o~~~~~~~~~~o~~~~~~~~~~~~~~
                  ~~~~===~=========~=========~~~~~~~===~~~~~~~~~~~~===~===~~~~
                  ~~o~~~~~~~~~~~~~~~~oooo~~o~~~~o~~~~~~~~~~~~o~~~o~~~~~~~o~~~~
                  ~~~~~~~~~~~===~~======~~~======~~~~~~===~~~===~~~~===~~~~===
                  ............................................................
                  ............................................................
                  ............................................................
                                <<  <                                     <<
                           >>                                          > > >
                            <      <<   <              <        <
                    <<                             <   <
                      >                       >         > >
                                       >   >           >>
                  <                   <            <    <
                       >           >                        >  >
                            <<            <               <       <    <
                               >  >                   > >
                  ............................................................
                  ............................................................
                  ..............................@.............................
    "#]]
    .assert_eq(&snapshot_at(&mut after(&[Enter]), 60, 24));

    let mut screen = after(&[Enter]);
    while frog(&full(&mut screen)).is_some() {
        for height in [18, 24, 29, 50] {
            let window = snapshot_at(&mut screen, 80, height);
            assert!(window.contains('@') && window.contains('♥'), "{window}");
        }
        press(&mut screen, Up);
    }
}

#[test]
fn each_arrow_is_one_hop_at_once_and_other_keys_do_nothing() {
    let keys = [
        Enter,
        Up,
        Up,
        Left,
        Left,
        Left,
        Down,
        Right,
        Enter,
        Char('n'),
        Char('x'),
    ];
    assert_eq!(frog(&full(&mut after(&keys))), Some((28, 28)));
}

#[test]
fn the_fatal_cell_blinks_and_hops_do_not_carry_over() {
    let mut blinks = Vec::new();
    for sidestep in 0..20 {
        let mut screen = after(&[Enter]);
        press_all(&mut screen, &vec![Left; sidestep]);
        die(&mut screen);
        let mut blink = String::new();
        for _ in 0..10 {
            blink.push(
                full(&mut screen)
                    .chars()
                    .find(|&c| "X*".contains(c))
                    .unwrap_or('-'),
            );
            press(&mut screen, Up);
            screen.tick();
        }
        blinks.push(blink);

        let board = full(&mut screen);
        assert_eq!(frog(&board), Some((30, 29)));
        assert_eq!([54, 56, 58].map(|x| glyph(&board, x, 1)), [' ', '♥', '♥']);
    }
    blinks.sort();
    blinks.dedup();
    assert_eq!(blinks, ["**--**--**", "XX--XX--XX"]);
}
