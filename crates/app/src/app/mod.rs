//! The whole game as one value that events change.

mod arrival;
mod input;
mod learning;
mod start;
mod transfer;

use std::rc::Rc;

use draughts_core::coach::Puzzle;
use draughts_core::{Game, Variant};

use crate::action::{Action, Dialog};
use crate::address::Address;
use crate::board::{Pace, Scene};
use crate::context::Context;
use crate::event::{Effect, Environment, Event, Surroundings, Wake};
use crate::import::{GameFile, Import};
use crate::screens::Screen;
use crate::settings::{Look, Opponent, Setup};
use crate::storage::{Library, Listing, Store};
use crate::voice::Voice;
use crate::words::{Key, Words, faults};

/// The start screen's state.
#[derive(Default)]
pub(crate) struct Start {
    pub setup: Setup,
    /// The level last chosen, to come back to from two players.
    pub level: Opponent,
    /// The game or position that Play begins from, in place of the usual start.
    prepared: Option<Game>,
    /// The chosen game's unfinished game.
    pub resumable: Option<String>,
}

impl Start {
    /// What was prepared waits while the other game is chosen.
    pub fn prepared(&self) -> Option<&Game> {
        self.prepared.as_ref().filter(|game| game.variant() == self.setup.variant)
    }
}

/// A dialog with what it shows.
pub(crate) struct OpenDialog {
    pub kind: Dialog,
    /// A fault, or the text to copy by hand.
    pub note: String,
    /// Saved games, each with its result if it is over.
    pub games: Vec<(Listing, Option<String>)>,
}

pub struct App {
    pub(crate) context: Context,
    address: Address,
    pub(crate) start: Start,
    /// The last is on top. With none, the start screen shows.
    screens: Vec<Box<dyn Screen>>,
    pub(crate) dialog: Option<OpenDialog>,
    pub(crate) import: Option<Import>,
    pub(crate) file: Option<GameFile>,
    pub(crate) puzzles: Option<Rc<[Puzzle]>>,
    /// The on-demand file that the player is waiting for.
    awaited: Option<crate::exercises::ExerciseName>,
    /// What is being copied, with the key of the line that confirms it.
    copying: Option<(String, Key)>,
    view_changed: bool,
}

impl App {
    /// The app as it is on arrival. The first [`App::update`] returns what that set in motion.
    pub fn new(
        environment: Environment,
        surroundings: Surroundings,
        store: Box<dyn Store>,
        now: f64,
    ) -> App {
        let address = Address::parse(&environment.query);
        let mut random = fastrand::Rng::with_seed(environment.entropy);
        let context = Context {
            now,
            library: Library::open(store, &address.slot, random.u64(..)),
            random,
            environment,
            surroundings,
            theme: address.theme,
            address_key: address.key.clone(),
            engine: Default::default(),
            voice: Default::default(),
            effects: Vec::new(),
            follow_ups: Vec::new(),
            opening: None,
        };
        let mut app = App {
            context,
            address,
            start: Start::default(),
            screens: Vec::new(),
            dialog: None,
            import: None,
            file: None,
            puzzles: None,
            awaited: None,
            copying: None,
            view_changed: true,
        };
        app.arrive();
        app.settle();
        app
    }

    /// Takes an event at `now` milliseconds on a steady clock.
    pub fn update(&mut self, event: Event, now: f64) -> Vec<Effect> {
        self.context.now = now;
        self.pass_time();
        self.view_changed |= self.handle(event);
        self.settle();
        let mut effects = std::mem::take(&mut self.context.effects);
        effects.extend(self.context.engine.take_effects());
        effects
    }

    fn pass_time(&mut self) {
        let context = &mut self.context;
        if let Some(screen) = self.screens.last_mut() {
            let was_moving = screen.board().is_moving();
            if let Some(sound) = screen.board_mut().advance(context.now) {
                context.sound(sound);
            }
            self.view_changed |= screen.tick(context) | (was_moving != screen.board().is_moving());
        }
    }

    /// Says whether the event may have changed the view.
    fn handle(&mut self, event: Event) -> bool {
        match event {
            Event::Tick => {
                self.context.engine.tick(self.context.now);
                return self.continue_import();
            }
            Event::Pointer { phase, x, y } => return self.pointer(phase, x, y),
            Event::Key { key, on_board } => self.key(key, on_board),
            Event::Action(action) => self.act(action),
            Event::Surroundings(surroundings) => self.context.surroundings = surroundings,
            Event::Engine(message) => {
                let news = self.context.engine.receive(&message, self.context.now);
                let (Some(news), Some(screen)) = (news, self.screens.last_mut()) else {
                    return false;
                };
                screen.hear(news, &mut self.context);
            }
            Event::EngineDied => self.context.engine.replace(self.context.now),
            Event::Fetched { name, bytes } => self.fetched(name, bytes),
            Event::EngineStarted => self.context.engine.running(self.context.now),
            Event::EngineMissing => self.context.engine.missing(),
            Event::FileChosen => self.open_dialog(Dialog::Import),
            Event::Import(text) | Event::FileRead(Ok(text)) => self.begin_import(text),
            Event::FileRead(Err(fault)) => self.file_unreadable(fault),
            Event::Copied(copied) => self.copied(copied),
            Event::Fragment(fragment) => _ = self.open_link(&fragment),
        }
        true
    }

    /// Carries out what the screens have asked for, until they ask no more.
    fn settle(&mut self) {
        loop {
            if let Some(screen) = self.context.opening.take() {
                self.screens.push(screen);
                self.show_top();
            } else if !self.context.follow_ups.is_empty() {
                let action = self.context.follow_ups.remove(0);
                self.act(action);
            } else {
                break;
            }
            self.view_changed = true;
        }
        let mut notices = self.context.library.take_notices();
        notices.dedup();
        for (index, notice) in notices.into_iter().enumerate() {
            let text = faults::notice(self.words(), notice);
            let mention = if index == 0 { Voice::mention } else { Voice::mention_too };
            mention(&mut self.context.voice, text);
            self.view_changed = true;
        }
        self.apply_settings();
    }

    fn apply_settings(&mut self) {
        let settings = self.context.settings();
        if let Some(screen) = self.screens.last_mut() {
            let board = screen.board_mut();
            board.pace = Pace {
                slowness: settings.speed.slowness(),
                still: self.context.surroundings.reduced_motion,
            };
            board.whole_chains = settings.whole_chains;
        }
    }

    /// Wakes whichever screen is now on top.
    fn show_top(&mut self) {
        self.dialog = None;
        self.awaited = None;
        self.context.engine.cancel_all();
        self.context.voice.hush();
        self.apply_settings();
        match self.screens.last_mut() {
            Some(screen) => screen.show(&mut self.context),
            None => self.choose(self.start.setup),
        }
    }

    /// Opens a screen over the game being played, in place of any other that is over it.
    fn open_over_game(&mut self, screen: Box<dyn Screen>) {
        self.screens.retain(|screen| screen.record().is_some());
        self.context.opening = Some(screen);
    }

    fn open_dialog(&mut self, kind: Dialog) {
        let games = if kind == Dialog::Games { self.saved_games() } else { Vec::new() };
        self.dialog = Some(OpenDialog { kind, note: String::new(), games });
    }

    pub(crate) fn screen(&self) -> Option<&dyn Screen> {
        self.screens.last().map(|screen| &**screen)
    }

    /// The game that is on screen, or chosen on the start screen.
    pub fn variant(&self) -> Variant {
        self.screen().map_or(self.start.setup.variant, |screen| screen.board().geometry.variant)
    }

    pub(crate) fn words(&self) -> Words {
        Words::new(self.variant())
    }

    pub fn look(&self) -> Look {
        self.context.look()
    }

    pub fn is_muted(&self) -> bool {
        self.context.settings().muted
    }

    pub(crate) fn is_face_to_face(&self) -> bool {
        let record = self.screen().and_then(|screen| screen.record());
        self.context.settings().face_to_face
            && record.is_some_and(|(_, record)| record.setup.opponent == Opponent::Human)
    }

    /// The board at the time of the last event, if one is on screen.
    pub fn scene(&self) -> Option<Scene> {
        let scene = self.screen()?.board().scene(self.context.now);
        let settings = self.context.settings();
        // Comments and reviews speak of squares by number.
        let numbers = settings.shows_numbers(self.variant())
            || (settings.numbers.is_none() && self.screen()?.steps());
        Some(Scene { numbers, face_to_face: self.is_face_to_face(), ..scene })
    }

    /// Whether [`App::view`] may differ from when this was last asked.
    pub fn take_view_changed(&mut self) -> bool {
        std::mem::take(&mut self.view_changed)
    }

    pub fn wake(&self) -> Wake {
        let now = self.context.now;
        if self.screen().is_some_and(|screen| screen.board().needs_frames(now)) {
            return Wake::NextFrame;
        }
        let importing = self.import.as_ref().map(|_| now);
        let due = [
            importing,
            self.screen().and_then(|screen| screen.due_at()),
            self.context.engine.deadline(),
        ];
        due.into_iter().flatten().reduce(f64::min).map_or(Wake::Never, Wake::At)
    }

    fn act(&mut self, action: Action) {
        let stays_open = matches!(action, Action::ChangeSettings(_))
            && self.dialog.as_ref().is_some_and(|dialog| dialog.kind == Dialog::Settings);
        if !stays_open {
            self.dialog = None;
        }
        match action {
            Action::Open(dialog) => self.open_dialog(dialog),
            Action::CloseDialog => self.import = None,
            Action::Back => {
                self.screens.pop();
                self.show_top();
            }
            Action::ChangeSettings(settings) => {
                let old = self.context.settings();
                self.context.library.edit_profile(&|profile| {
                    profile.settings = profile.settings.with_changes(old, settings);
                });
            }
            Action::FullScreen(on) => self.context.effects.push(Effect::FullScreen(on)),
            Action::Square(square) => _ = self.on_board(&|board, now| board.tap(square, now)),
            Action::Start(action) => self.act_on_start(action),
            Action::Transfer(action) => self.transfer(action),
            Action::Learn(action) => self.learn(action),
            Action::Flip
            | Action::Play(_)
            | Action::Study(_)
            | Action::Practice(_)
            | Action::Edit(_) => {
                let Some(screen) = self.screens.last_mut() else { return };
                if action == Action::Flip {
                    screen.board_mut().flip();
                }
                screen.act(&action, &mut self.context);
            }
        }
    }
}
