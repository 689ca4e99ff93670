//! The calls of `java.time` that need more than a row: those with a unit, a month or a day of the week.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library::Owner;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::{BodyTyper, Typed, called_name, dotted_name};

/// The units of `ChronoUnit` that have a fixed length, each with its seconds.
#[rustfmt::skip]
const SECONDS: [(&str, i64); 5] = [
    ("SECONDS", 1), ("MINUTES", 60), ("HOURS", 3600), ("DAYS", 86_400), ("WEEKS", 604_800),
];

impl<'a> BodyTyper<'a> {
    /// A call on a date or a time. It gives `None` for one that a row ports.
    pub fn date_call(
        &mut self,
        date: &Expr,
        name: &str,
        nodes: &[Node<'a>],
    ) -> Typed<Option<Expr>> {
        let date = date.clone();
        Ok(Some(match (name, nodes) {
            ("plus" | "minus", &[amount, unit]) => {
                let unit = unit_of(unit)?;
                self.call_with(
                    date,
                    &format!("{name}{}{}", &unit[..1], unit[1..].to_lowercase()),
                    &[amount],
                )?
            }
            ("until", &[end, unit]) => {
                let end = self.expression(end, None)?;
                self.units_between(unit, date, end)?
            }
            ("with", &[adjuster]) if let Some(adjustment) = called_name(adjuster) => {
                self.note_read(adjuster);
                let mut arguments =
                    self.arguments(&adjuster.list("arguments").collect::<Vec<_>>())?;
                arguments.insert(0, Argument::Typed(date));
                self.static_call(
                    self.supplied("TemporalAdjusters")?,
                    adjustment,
                    &arguments,
                    None,
                )?
            }
            _ => return Ok(None),
        }))
    }

    /// The constant of the enum `class` whose number the method `getter` of `date` gives.
    pub(super) fn constant_of(&mut self, class: &str, date: Expr, getter: &str) -> Typed {
        let number = self.call_on(date, getter, &[], None)?;
        self.static_call(
            self.supplied(class)?,
            "of",
            &[Argument::Typed(number)],
            None,
        )
    }

    /// `ChronoUnit.DAYS.between(start, end)`
    pub fn units_between(&mut self, unit: Node<'a>, start: Expr, end: Expr) -> Typed {
        let (unit, long) = (unit_of(unit)?, Ty::of(Primitive::Long));
        let ends = [start.clone(), end].map(Argument::Typed);
        if matches!(unit, "MONTHS" | "YEARS") {
            let period =
                self.library_call(Owner::Static("Period"), None, "between", &ends, None)?;
            let count = self.call_on(
                period,
                if unit == "YEARS" {
                    "getYears"
                } else {
                    "toTotalMonths"
                },
                &[],
                None,
            )?;
            return self.convert(count, &long);
        }
        let duration = self.call_on(start, "Until", &ends[1..], None)?;
        match SECONDS.into_iter().find(|(name, _)| *name == unit) {
            Some((_, seconds)) => self.call_on(
                duration,
                "Units",
                &[Argument::Typed(Expr::int(seconds))],
                None,
            ),
            None if unit == "MILLIS" => self.call_on(duration, "toMillis", &[], None),
            None => Err(unknown(format_args!("ChronoUnit.{unit}"))),
        }
    }

    /// `LocalDate.of` or `LocalDateTime.of`
    pub(super) fn date_of(&mut self, class: &str, arguments: &[Argument<'a>]) -> Typed {
        let mut arguments = arguments.to_vec();
        if let Some(Argument::Typed(month)) = arguments
            .get_mut(1)
            .filter(|second| matches!(second, Argument::Typed(month) if month.ty.class().is_some()))
        {
            *month = match month.kind {
                ExprKind::Constant(_, position) => Expr::int(position as i64 + 1),
                _ => self.call_on(month.clone(), "getValue", &[], None)?,
            };
        }
        let name = if class == "LocalDate" && is_valid_date(&arguments) {
            "Valid"
        } else {
            "of"
        };
        self.library_call(Owner::Static(class), None, name, &arguments, None)
    }
}

/// The `DAYS` of `ChronoUnit.DAYS`.
pub fn unit_of(node: Node<'_>) -> Typed<&str> {
    match dotted_name(node)[..] {
        [.., "ChronoUnit", unit] | [unit]
            if unit.ends_with('S') && unit.chars().all(|letter| letter.is_ascii_uppercase()) =>
        {
            Ok(unit)
        }
        _ => Err(unknown("ChronoUnit")),
    }
}

/// Whether the arguments are three literals that name a day of the calendar.
fn is_valid_date(arguments: &[Argument<'_>]) -> bool {
    let number = |argument: &Argument<'_>| match argument {
        Argument::Typed(value) if let Some(Literal::Integer(number)) = value.literal() => {
            Some(*number)
        }
        _ => None,
    };
    let numbers: Option<Vec<_>> = arguments.iter().map(number).collect();
    matches!(numbers.as_deref(), Some(&[year @ 0..=9999, month @ 1..=12, day @ 1..=31])
        if jiff::civil::Date::new(year as i16, month as i8, day as i8).is_ok())
}
