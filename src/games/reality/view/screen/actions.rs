//! What each control does.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::RealityScreen;
use super::control::{Choice, Control};
use super::form::Form;
use crate::games::reality::rules::controller::{GameController, Request};
use crate::games::reality::rules::event::{Event, Refusal};
use crate::games::reality::rules::limits::{LARGEST_PARTY, MOST_ENEMIES, Sizes};
use crate::games::reality::rules::phase::{Awaits, Preparation};
use crate::games::reality::rules::quick;
use crate::games::reality::view::{Page, words};
use crate::games::terminal::Flow;

impl RealityScreen {
    /// Uses `control`, or says why it cannot be used.
    pub(super) fn activate(&mut self, control: Control) -> Flow {
        if self.controls().contains(&control) {
            self.set_focus(control);
        }
        self.try_activate(control).unwrap_or_else(|refusal| {
            self.notice = Some(Line::from(format!(" ! {refusal}")).light_red().bold());
            Flow::Continue
        })
    }

    fn try_activate(&mut self, control: Control) -> Result<Flow, Refusal> {
        match control {
            Control::Quit => return Ok(Flow::Quit),
            Control::Quick => {
                let game = quick::game(MOST_ENEMIES, &mut self.dice);
                self.begin(game, Page::Combat);
            }
            Control::Confirm => self.begin(GameController::new(self.sizes), Page::Menu),
            Control::Open(page) => self.open(page)?,
            Control::Back => self.go_back(),
            Control::Continue => self.show(self.left_page.unwrap_or(Page::Setup)),
            Control::Again => *self = Self::new(self.dice.clone()),
            Control::Option(choice, index) => self.choose(choice, index),
            Control::Chooser(_) | Control::Field(_) => {}
            Control::Create => self.create()?,
            Control::Member(member) => {
                self.holder = member;
                self.focus = self.weapon_for(member).map_or(control, Control::Weapon);
            }
            Control::Weapon(weapon) => self.give(weapon)?,
            Control::Drop(weapon) => self.drop_weapon(weapon)?,
            Control::Start => self.start()?,
            Control::Target(enemy) => self.attack(enemy)?,
        }
        Ok(Flow::Continue)
    }

    fn request(&mut self, request: Request<'_>) -> Result<Vec<Event>, Refusal> {
        self.game.request(request, &mut self.dice)
    }

    fn confirm(&mut self, text: &str) {
        self.notice = Some(Line::from(format!(" {text}")).green());
    }

    /// Moves the focus. A field that gains it is selected, so that typing replaces its text.
    pub(super) fn set_focus(&mut self, control: Control) {
        if let Control::Field(index) = control {
            self.form.fields[index].select_all();
        }
        self.focus = control;
    }

    fn begin(&mut self, game: GameController, page: Page) {
        (self.game, self.holder) = (game, 0);
        self.show(page);
    }

    /// Goes up one page. A game that is left for the title screen can be continued from there.
    fn go_back(&mut self) {
        match (self.page, self.page.parent()) {
            (Page::Setup, _) => {}
            (_, Some(parent)) => self.show(parent),
            (page, None) => {
                self.left_page = Some(page).filter(|&page| page != Page::Result);
                self.show(Page::Setup);
            }
        }
    }

    fn open(&mut self, page: Page) -> Result<(), Refusal> {
        page.check_open(self.game.world())?;
        if page == Page::ChangeWeapon {
            let Awaits::Member(member) = self.game.awaits() else {
                return Err(Refusal::WrongPhase(self.game.phase().name()));
            };
            self.holder = member;
        }
        self.show(page);
        Ok(())
    }

    /// Turns to `page`, or starts it afresh.
    pub(super) fn show(&mut self, page: Page) {
        match page {
            Page::Characters => self.form = Form::for_character(self.game.world()),
            Page::Weapons => self.form = Form::for_weapon(self.game.world()),
            Page::Equip => {
                let armable = self
                    .unarmed()
                    .find(|&member| self.weapon_for(member).is_some());
                let neediest = armable.or(self.unarmed().next());
                self.holder = neediest.unwrap_or(self.holder);
            }
            _ => {}
        }
        self.page = page;
        self.page_odds.take();
        self.focus = self.likely_control();
        // The clickable areas belong to the old page, and a second click may come before the new
        // page is drawn.
        self.hotspots.clear();
    }

    /// The options of a chooser, and the index of the chosen one.
    pub(super) fn options(&self, choice: Choice) -> (Vec<String>, usize) {
        let sizes = self.sizes;
        let up_to = |most: usize| (1..=most).map(|number| number.to_string()).collect();
        match choice {
            Choice::PartySize => (up_to(LARGEST_PARTY), sizes.party() - 1),
            Choice::EnemyCount => (up_to(MOST_ENEMIES), sizes.enemies() - 1),
            Choice::Kind => (self.form.kinds().map(str::to_owned).into(), self.form.kind),
        }
    }

    fn choose(&mut self, choice: Choice, index: usize) {
        self.focus = Control::Chooser(choice);
        let sizes = self.sizes;
        self.sizes = match choice {
            Choice::Kind => return self.form.choose(index, self.game.world()),
            Choice::PartySize => Sizes::clamped(index + 1, sizes.enemies()),
            Choice::EnemyCount => Sizes::clamped(sizes.party(), index + 1),
        };
        self.page_odds.take();
    }

    fn create(&mut self) -> Result<(), Refusal> {
        let request = self.form.preparation().map(Request::Prepare);
        if let Err(refusal) = request.and_then(|request| self.game.request(request, &mut self.dice))
        {
            self.set_focus(Control::Field(self.form.field_behind(&refusal)));
            return Err(refusal);
        }
        self.confirm(&match self.page {
            Page::Characters => words::joined(self.game.world()),
            _ => words::forged(self.game.world()),
        });
        let has_room = self.page.check_open(self.game.world()).is_ok();
        self.show(if has_room { self.page } else { Page::Menu });
        Ok(())
    }

    fn give(&mut self, weapon: usize) -> Result<(), Refusal> {
        let member = self.holder;
        self.request(Request::Equip { member, weapon })?;
        let is_preparing = self.page == Page::Equip;
        // Once everyone is armed, the same line shows how hard the fight is.
        if !is_preparing || self.game.world().check_ready().is_err() {
            self.confirm(&words::holds(self.game.world().party()[member].as_ref()));
        }
        self.show(if is_preparing {
            Page::Equip
        } else {
            Page::Combat
        });
        Ok(())
    }

    fn drop_weapon(&mut self, weapon: usize) -> Result<(), Refusal> {
        self.request(Request::Prepare(Preparation::Drop { weapon }))?;
        self.confirm("Dropped.");
        self.show(Page::Equip);
        if let Some(last) = self.game.world().inventory().weapons().len().checked_sub(1) {
            self.focus = Control::Weapon(weapon.min(last));
        }
        Ok(())
    }

    fn start(&mut self) -> Result<(), Refusal> {
        if let Some(&event) = self.request(Request::Start)?.first()
            && let Some(warning) = words::describe(event, self.game.world())
        {
            self.notice = Some(Line::from(format!(" {warning}")).yellow().bold());
        }
        self.show(Page::Combat);
        Ok(())
    }

    /// Attacks if it is the player's turn. Otherwise it skips ahead to the player's next turn.
    fn attack(&mut self, enemy: usize) -> Result<(), Refusal> {
        match self.game.awaits() {
            Awaits::Member(_) => {
                self.request(Request::Attack { enemy })?;
                if !self.controls().contains(&self.focus) {
                    self.show(Page::Combat);
                }
            }
            _ => drop(self.game.run_computer(&mut self.dice)),
        }
        Ok(())
    }

    /// Advances to the end of an enemy's turn, or to the start of the player's.
    pub(super) fn play_computer_turn(&mut self) {
        while let Ok(events) = self.request(Request::Advance)
            && !matches!(events.last(), Some(Event::TurnEnded(_)))
        {}
    }
}
