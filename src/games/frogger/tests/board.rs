use expect_test::expect;

use super::{after, die, frog, full, press_all};
use crate::games::terminal::KeyCode::{Char, Down, Enter, Left, Right, Up};
use crate::games::terminal::Screen;
use crate::games::terminal::testing::{press, snapshot_at, with_margin};

#[test]
fn the_whole_board_of_a_seed() {
    expect![[r#"
            Level 1  ♥ ♥ ♥  Score 0     Time 0:00  Rows to go 26
        """"""""""""""""""""""""""""""""""""""""""""""""""""""""""""
        """"""""""""""""""""""""""""""""""""""""""""""""""""""""""""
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
         Arrows  hop  p  pause  Esc  menu  ?  help  q  quit
    "#]]
    .assert_eq(&full(&mut after(&[Enter])));
}

#[test]
fn a_default_terminal_scrolls_with_the_frog() {
    expect![[r#"
        |              Level 1  ♥ ♥ ♥  Score 0     Time 0:00  Rows to go 26
        |          ~~~o~o~~~o~o~~~~~~o~~~~~~~o~~o~~~~o~~o~~~~~~o~~~~~~~~~~~~~~~
        |          ~~~~===~~~===~~===~~~~~===~===~~~~~~~~~~======~~~~===~~~~~~~
        |          ~~~~~~o~~~~~oo~o~~~~~o~~~o~~~~~~o~o~~~~~~~~~~o~~~~~~~~~~~~~~
        |          ~~~~===~=========~=========~~~~~~~===~~~~~~~~~~~~===~===~~~~
        |          ~~o~~~~~~~~~~~~~~~~oooo~~o~~~~o~~~~~~~~~~~~o~~~o~~~~~~~o~~~~
        |          ~~~~~~~~~~~===~~======~~~======~~~~~~===~~~===~~~~===~~~~===
        |          ............................................................
        |          ............................................................
        |          ............................................................
        |                        <<  <                                     <<
        |                   >>                                          > > >
        |                    <      <<   <              <        <
        |            <<                             <   <
        |              >                       >         > >
        |                               >   >           >>
        |          <                   <            <    <
        |               >           >                        >  >
        |                    <<            <               <       <    <
        |                       >  >                   > >
        |          ............................................................
        |          ............................................................
        |          ..............................@.............................
        | Arrows  hop  p  pause  Esc  menu  r  retry  m  pictures  ?  help  q  quit
    "#]]
    .assert_eq(&with_margin(&snapshot_at(&mut after(&[Enter]), 80, 24)));

    let mut screen = after(&[Enter]);
    while frog(&full(&mut screen)).is_some() {
        for height in [18, 24, 31, 50] {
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
        assert!(board.contains("♥ ♥ ·"));
    }
    blinks.sort();
    blinks.dedup();
    assert_eq!(blinks, ["**--**--**", "XX--XX--XX"]);
}
