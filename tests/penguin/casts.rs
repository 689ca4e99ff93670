//! Casting, cloning and dispatch through each of the three traits.

use penguin_impact::penguin::*;

fn ember() -> ElementalPenguin {
    ElementalPenguin::new("Ember", 50, 9, PenguinType::Fire, "Feel the heat!")
}

#[test]
fn each_kind_answers_the_four_casts() {
    let kinds: [(Box<dyn Penguin>, bool, bool); 3] = [
        (Box::new(NpcPenguin::new("Dozer", 1, "")), false, false),
        (
            Box::new(FighterPenguin::new("Pebble", 1, 1, "")),
            true,
            false,
        ),
        (Box::new(ember()), true, true),
    ];
    for (mut penguin, fights, has_element) in kinds {
        assert_eq!(penguin.as_fighter().is_some(), fights);
        assert_eq!(penguin.as_fighter_mut().is_some(), fights);
        assert_eq!(penguin.as_elemental().is_some(), has_element);
        assert_eq!(penguin.as_elemental_mut().is_some(), has_element);
    }
}

#[test]
fn every_trait_object_clones_and_downcasts() {
    let elemental: Box<dyn Elemental> = Box::new(ember());
    let fighter: Box<dyn Fighter> = elemental.clone();
    let penguin: Box<dyn Penguin> = fighter.clone();

    assert_eq!(elemental.downcast_ref(), Some(&ember()));
    assert_eq!(fighter.downcast_ref(), Some(&ember()));
    assert_eq!(penguin.downcast_ref(), Some(&ember()));
    assert!(!fighter.is::<FighterPenguin>());
}

#[test]
fn a_cloned_team_is_a_copy() {
    let team: Vec<Box<dyn Penguin>> = vec![Box::new(ember())];
    let mut copy = team.clone();
    copy[0].set_hp(1);
    assert_eq!((team[0].hp(), copy[0].hp()), (50, 1));
}

#[test]
fn a_status_line_can_be_padded() {
    let dozer = NpcPenguin::new("Dozer", 5, "");
    assert_eq!(format!("{dozer:>14}"), "  Dozer 5/5 HP");
}
