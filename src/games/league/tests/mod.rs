mod input;
mod rules;
mod screen;

use super::rules::input::parse;
use super::view::magician::report;

const ANGELS: &str = include_str!("../../../../docs/league/angels.in");
const MELEE: &str = include_str!("../../../../docs/league/melee.in");

/// What the program prints for `input`: the output, or the error.
fn output(input: &str) -> Result<String, String> {
    let scenario = parse(input).map_err(|error| error.to_string())?;
    let mut output = Vec::new();
    report(&scenario, &mut output).unwrap();
    Ok(String::from_utf8(output).unwrap())
}

#[test]
fn stage_1_prints_the_results_and_a_blank_line() {
    assert_eq!(
        output("1 1 L 2 P 0 0 W 0 0 1 __").unwrap(),
        "P 0 200 246 0 0\nW dead\n\n"
    );
    assert_eq!(output("1 1 L 1 K 0 0 0").unwrap(), "K 0 0 900 0 0\n\n");
}

#[test]
fn stage_2_logs_neither_blows_nor_a_death_by_burning() {
    assert_eq!(
        output("1 1 L 2 P 0 0 P 0 0 3 __ UD __ 0 0 0").unwrap(),
        "~~ Round 1 ~~\n\n~~ Round 2 ~~\n\n~~ Round 3 ~~\n\n~~ Results ~~\nP dead\nP dead\n"
    );
}

#[test]
fn a_full_disk_is_an_error_wherever_it_strikes() {
    let scenario = parse(ANGELS).unwrap();
    for room in 0..output(ANGELS).unwrap().len() {
        assert!(report(&scenario, vec![0; room].as_mut_slice()).is_err());
    }
}
