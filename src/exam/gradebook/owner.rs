//! Deciding whose a piece of work is. It is the student's whom its path names, if that is exactly
//! one.

use super::roster::{Roster, Source};
use super::words::{Mention, are_alike, common, key, words};
use crate::exam::account::{Account, Clues, Platform};
use crate::exam::grade::{Doubt, printable_name};

pub enum Owner {
    Student(usize),
    /// The members of a group in Moodle.
    Group(Mention),
    /// The student who handed in for a group in Canvas, whose other members are not known.
    Spokesperson(usize),
    /// The work may be any of `named`. If `is_open`, it may also be any absent student's.
    InDoubt {
        doubt: Doubt,
        named: Mention,
        is_open: bool,
    },
}

impl Roster {
    /// The owner of each piece of work in `class`.
    pub(super) fn owners(&self, class: &[&Clues]) -> Vec<Owner> {
        let names_somebody = |account: &Account| !self.index.mentions(&account.name).is_empty();
        let mut accounts = class.iter().filter_map(|clues| clues.account.as_deref());
        let knows_senders = accounts.any(names_somebody);

        let owner =
            |clues: &Clues, names| self.owner(names, clues.account.as_deref(), knows_senders);
        let mut owners: Vec<Owner> = class
            .iter()
            .map(|clues| owner(clues, &clues.names))
            .collect();

        // The class's own name may be a student's, if it is really that student's folder.
        let is_nobodys = |owner: &Owner| {
            matches!(
                owner,
                Owner::InDoubt {
                    doubt: Doubt::NoOwner,
                    ..
                }
            )
        };
        if owners.iter().all(is_nobodys) {
            return class
                .iter()
                .map(|clues| owner(clues, &clues.class_names))
                .collect();
        }
        for (owner, clues) in owners.iter_mut().zip(class) {
            if let Owner::InDoubt { named, .. } = owner {
                named.extend(
                    clues
                        .class_names
                        .iter()
                        .flat_map(|name| self.index.mentions(name))
                        .flatten(),
                );
            }
        }
        owners
    }

    /// `knows_senders` says whether the roster knows any sender by the platform's name for them.
    fn owner(&self, names: &[String], account: Option<&Account>, knows_senders: bool) -> Owner {
        let mut mentions: Vec<Mention> = names
            .iter()
            .flat_map(|name| self.index.mentions(name))
            .collect();
        let Some(account) = account else {
            return self.unless_a_namesake(self.only_one(mentions), names);
        };
        let by_name = self.index.mentions(&account.name);
        let by_number = self
            .seats
            .iter()
            .position(|seat| seat.user.as_ref() == Some(&account.user));
        let stranger = |named: Vec<Mention>| Owner::InDoubt {
            doubt: Doubt::UnknownSender(printable_name(
                format!("{} {}", account.name, account.user).trim(),
            )),
            named: named.into_iter().flatten().collect(),
            is_open: true,
        };

        match (&account.platform, &self.source) {
            (Platform::Moodle { .. }, Source::Moodle(columns)) => {
                // A group has a number too, and each assignment numbers its students afresh.
                let seat = by_number.filter(|&seat| self.is_called(seat, &account.name));
                let members = columns.members(self, &account.name);
                match seat {
                    Some(seat) if members.is_empty() || !by_name.is_empty() => {
                        mentions.push([seat].into());
                        self.only_one(mentions)
                    }
                    _ if members.is_empty() => stranger([mentions, by_name].concat()),
                    _ if mentions.iter().all(|named| !named.is_disjoint(&members)) => {
                        Owner::Group(members)
                    }
                    _ => self.several([mentions, vec![members]].concat()),
                }
            }
            (Platform::Canvas { .. }, Source::Canvas(_)) if !account.name.is_empty() => {
                let Some(seat) = by_number else {
                    return stranger([mentions, by_name].concat());
                };
                let is_a_groups = by_name.is_empty();
                match self.only_one([mentions, by_name, vec![[seat].into()]].concat()) {
                    Owner::Student(seat) if is_a_groups => Owner::Spokesperson(seat),
                    owner => owner,
                }
            }
            (Platform::Gradescope { student_id, .. }, _) => {
                let keys = student_id.iter().chain([&account.user]);
                let by_key: Vec<Mention> = keys
                    .filter_map(|key| self.find(key))
                    .map(|seat| [seat].into())
                    .collect();
                // The names of a group's files may have the ids of its other members.
                match [by_key, by_name]
                    .into_iter()
                    .find(|found| !found.is_empty())
                {
                    Some(found) => self.only_one(found),
                    None if account.name.is_empty() => self.only_one(mentions),
                    None => stranger(mentions),
                }
            }
            _ => match self.only_one([&mentions[..], &by_name].concat()) {
                Owner::Student(seat)
                    if by_name.is_empty() && self.is_another(seat, account, knows_senders) =>
                {
                    stranger(mentions)
                }
                Owner::Student(_) if mentions.is_empty() && self.is_a_longer_name(account) => {
                    stranger(by_name)
                }
                owner => self.unless_a_namesake(owner, names),
            },
        }
    }

    /// `6509 Al Ant.zip` may come from another Al Ant than the roster's, whose id is 6501.
    fn unless_a_namesake(&self, owner: Owner, names: &[String]) -> Owner {
        let Owner::Student(seat) = owner else {
            return owner;
        };
        let (id, words) = (key(&self.seats[seat].id), words(&names.join(" ")));
        let is_unknown = |word: &&String| are_alike(word, &id) && self.find(word).is_none();
        match words.iter().find(is_unknown) {
            Some(other) if !words.contains(&id) => Owner::InDoubt {
                doubt: Doubt::UnknownId(other.clone()),
                named: [seat].into(),
                is_open: true,
            },
            _ => owner,
        }
    }

    /// Moodle gives a sender's whole name, so its Mary Ann Lee is not the roster's Ann Lee.
    fn is_a_longer_name(&self, account: &Account) -> bool {
        let has_an_id = |phrase: &String| phrase.contains(char::is_numeric);
        matches!(account.platform, Platform::Moodle { .. })
            && self.index.exactly(&account.name).is_none()
            && !self.index.phrases(&account.name).iter().any(has_an_id)
    }

    fn only_one(&self, mentions: Vec<Mention>) -> Owner {
        let common = common(&mentions);
        match common.first() {
            Some(&seat) if common.len() == 1 => Owner::Student(seat),
            _ if mentions.is_empty() => Owner::InDoubt {
                doubt: Doubt::NoOwner,
                named: Mention::new(),
                is_open: true,
            },
            _ => self.several(mentions),
        }
    }

    fn several(&self, mentions: Vec<Mention>) -> Owner {
        let named: Mention = mentions.into_iter().flatten().collect();
        let ids = named.iter().map(|&seat| self.seats[seat].id.clone());
        Owner::InDoubt {
            doubt: Doubt::SeveralOwners(ids.collect()),
            named,
            is_open: false,
        }
    }

    /// Whether Moodle may call the student of `seat` by `name`. With blind marking, it calls every
    /// student `Participant`.
    fn is_called(&self, seat: usize, name: &str) -> bool {
        let identifier = self.row(seat).text(0).trim_end_matches(char::is_numeric);
        let (given, own) = (words(name), self.seats[seat].name.as_deref().map(words));
        let has_all = |some: &[String], all: &[String]| some.iter().all(|word| all.contains(word));
        let agrees = |own: Vec<String>| has_all(&own, &given) || has_all(&given, &own);
        given.concat() == words(identifier).concat() || own.map_or(given.len() == 1, agrees)
    }

    /// Whether the sender of `account` is plainly not the student of `seat`, whose id a file has.
    fn is_another(&self, seat: usize, account: &Account, knows_senders: bool) -> bool {
        let sender = words(&account.name);
        let own = self.seats[seat]
            .name
            .as_deref()
            .map(words)
            .unwrap_or_default();
        if own
            .iter()
            .any(|word| word.len() > 2 && sender.concat().contains(word) || sender.contains(word))
        {
            return false;
        }
        // Names can be compared only in one alphabet, and a user name cannot be compared at all.
        let is_a_name = match account.platform {
            // With blind marking, Moodle has one name for everybody.
            Platform::Moodle { .. } => sender != ["participant"],
            Platform::Canvas { .. } => !sender.is_empty(),
            Platform::Blackboard | Platform::Gradescope { .. } => false,
        };
        let has_one_alphabet = sender.concat().is_ascii() == own.concat().is_ascii();
        knows_senders || is_a_name && !own.is_empty() && has_one_alphabet
    }
}
