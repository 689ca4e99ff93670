//! Fifty random and boundary cases, with the results that three Java solutions agree on.

use penguin_impact::penguin::*;
use serde::Deserialize;

#[test]
fn the_port_agrees_with_java() {
    let lines: Vec<&str> = include_str!("vectors.jsonl").lines().collect();
    assert_eq!(lines.len(), 50);
    for line in lines {
        let vector: Vector = serde_json::from_str(line).unwrap();
        println!("vector {}", vector.id);

        let mut penguins: Vec<_> = vector.penguins.iter().map(Arguments::build).collect();
        for step in vector.steps {
            step.op.check(&mut penguins, step.on);
            let hp: Vec<i32> = penguins.iter().map(|penguin| penguin.hp()).collect();
            assert_eq!(hp, step.hp_after);
        }
        let ends: Vec<End> = penguins.iter().map(|p| End::of(p.as_ref())).collect();
        assert_eq!(ends, vector.r#final);
    }
}

/// One line of `vectors.jsonl`.
#[derive(Deserialize)]
struct Vector {
    id: String,
    penguins: Vec<Arguments>,
    steps: Vec<Step>,
    r#final: Vec<End>,
}

#[derive(Deserialize)]
#[serde(remote = "PenguinType", rename_all = "UPPERCASE")]
enum JavaType {
    Fire,
    Snow,
    Water,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
struct Element(#[serde(with = "JavaType")] PenguinType);

/// A constructor's arguments. Which of them are present tells the class.
#[derive(Deserialize)]
struct Arguments {
    name: String,
    hp: i32,
    catchphrase: String,
    pow: Option<i32>,
    r#type: Option<Element>,
}

impl Arguments {
    fn build(&self) -> Box<dyn Penguin> {
        let (name, hp, phrase) = (&self.name, self.hp, &self.catchphrase);
        match (self.pow, self.r#type) {
            (None, _) => Box::new(NpcPenguin::new(name, hp, phrase)),
            (Some(pow), None) => Box::new(FighterPenguin::new(name, hp, pow, phrase)),
            (Some(pow), Some(Element(element))) => {
                Box::new(ElementalPenguin::new(name, hp, pow, element, phrase))
            }
        }
    }
}

#[derive(Deserialize)]
struct Step {
    on: usize,
    hp_after: Vec<i32>,
    #[serde(flatten)]
    op: Op,
}

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "snake_case")]
enum Op {
    SetHp { value: i32, expect: i32 },
    SetMaxHp { value: i32, expect: i32 },
    SetPow { value: i32, expect: i32 },
    SetName { value: String, expect: String },
    SetCatchphrase { value: String, expect: String },
    SetType { value: Element, expect: Element },
    Attack { target: usize, expect: Option<i32> },
    Advantage { target: usize, expect: i32 },
    ToString { expect: String },
    Speech { expect: String },
}

impl Op {
    fn check(self, penguins: &mut [Box<dyn Penguin>], on: usize) {
        let penguin = penguins[on].as_mut();
        match self {
            Self::SetHp { value, expect } => {
                penguin.set_hp(value);
                assert_eq!(penguin.hp(), expect);
            }
            Self::SetMaxHp { value, expect } => {
                penguin.set_max_hp(value);
                assert_eq!(penguin.max_hp(), expect);
            }
            Self::SetPow { value, expect } => {
                let fighter = penguin.as_fighter_mut().unwrap();
                fighter.set_pow(value);
                assert_eq!(fighter.pow(), expect);
            }
            Self::SetName { value, expect } => {
                penguin.set_name(&value);
                assert_eq!(penguin.name(), expect);
            }
            Self::SetCatchphrase { value, expect } => {
                penguin.set_catchphrase(&value);
                assert_eq!(penguin.catchphrase(), expect);
            }
            Self::SetType { value, expect } => {
                let elemental = penguin.as_elemental_mut().unwrap();
                elemental.set_element(value.0);
                assert_eq!(elemental.element(), expect.0);
            }
            Self::Attack { target, expect } => {
                let [attacker, target] = penguins.get_disjoint_mut([on, target]).unwrap();
                let blow = attacker.as_fighter().unwrap().attack(target.as_mut());
                // No blow was recorded for an overkill.
                assert!(expect.is_none_or(|expect| expect == blow), "blow {blow}");
            }
            Self::Advantage { target, expect } => {
                let elemental = penguins[on].as_elemental().unwrap();
                let advantage = elemental.elemental_advantage(penguins[target].as_ref());
                assert_eq!(i32::from(advantage), expect);
            }
            Self::ToString { expect } => assert_eq!(penguin.to_string(), expect),
            Self::Speech { expect } => assert_eq!(penguin.speech(), expect),
        }
    }
}

/// A penguin after the last step.
#[derive(Debug, PartialEq, Deserialize)]
struct End {
    name: String,
    hp: i32,
    max_hp: i32,
    catchphrase: String,
    pow: Option<i32>,
    r#type: Option<Element>,
    to_string: String,
    speech: String,
}

impl End {
    fn of(penguin: &dyn Penguin) -> Self {
        Self {
            name: penguin.name().to_owned(),
            hp: penguin.hp(),
            max_hp: penguin.max_hp(),
            catchphrase: penguin.catchphrase().to_owned(),
            pow: penguin.as_fighter().map(|fighter| fighter.pow()),
            r#type: penguin.as_elemental().map(|e| Element(e.element())),
            to_string: penguin.to_string(),
            speech: penguin.speech(),
        }
    }
}
