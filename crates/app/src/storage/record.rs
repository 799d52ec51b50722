//! One game with all that is needed to resume it, and its saved form.

use draughts_core::{Color, Game, Position, Variant};

use super::Unreadable;
use super::fields::{Fields, Writer};
use crate::settings::{LONGEST_THINK_MS, Opponent, Setup, Side};

/// An end that the players chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concession {
    FirstResigned,
    SecondResigned,
    DrawAgreed,
}

/// Saves and links store a place in these lists.
pub(super) const CONCESSIONS: [Option<Concession>; 4] = [
    None,
    Some(Concession::FirstResigned),
    Some(Concession::SecondResigned),
    Some(Concession::DrawAgreed),
];
const CONCESSION_NAMES: [&str; 4] = ["", "first_resigned", "second_resigned", "draw_agreed"];

impl Concession {
    pub fn resignation(variant: Variant, loser: Color) -> Concession {
        match Side::of(variant, loser) {
            Side::First => Concession::FirstResigned,
            Side::Second => Concession::SecondResigned,
        }
    }
}

/// Games won by each side, and drawn, over a run of rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub first: u16,
    pub second: u16,
    pub draws: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub setup: Setup,
    pub game: Game,
    pub concession: Option<Concession>,
    pub seed: u64,
    /// Hard's time where an address set it; otherwise the setting applies.
    pub think_ms: Option<u32>,
    /// The strength of "Match me" in this game.
    pub rung: u8,
    /// The result has already moved the player on the ladder, so an undo cannot count it twice.
    pub rated: bool,
    pub flipped: bool,
    /// The score before this game.
    pub score: Score,
    /// Local time of the last change, in seconds since 1970.
    pub saved_at: u64,
}

impl Record {
    pub fn new(setup: Setup, game: Game, seed: u64) -> Record {
        Record {
            setup,
            game,
            concession: None,
            seed,
            think_ms: None,
            rung: 0,
            rated: false,
            flipped: false,
            score: Score::default(),
            saved_at: 0,
        }
    }

    /// `None` while the game goes on; then the winner, or `Some(None)` for a draw.
    pub fn winner(&self) -> Option<Option<Color>> {
        use draughts_core::Outcome;
        let variant = self.setup.variant;
        Some(match (self.concession, self.game.outcome()) {
            (_, Some(Outcome::Win(winner, _))) => Some(winner),
            (Some(Concession::FirstResigned), _) => Some(Side::Second.color(variant)),
            (Some(Concession::SecondResigned), _) => Some(Side::First.color(variant)),
            (Some(Concession::DrawAgreed), _) | (None, Some(Outcome::Draw(_))) => None,
            (None, None) => return None,
        })
    }

    pub fn is_over(&self) -> bool {
        self.winner().is_some()
    }

    /// The running score, with this game once it is over.
    pub fn score_now(&self) -> Score {
        let mut score = self.score;
        let tally = match self.winner() {
            None => return score,
            Some(None) => &mut score.draws,
            Some(Some(winner)) if winner == self.setup.variant.first_mover() => &mut score.first,
            Some(Some(_)) => &mut score.second,
        };
        *tally = tally.saturating_add(1);
        score
    }

    /// Each move as text.
    pub fn move_texts(&self) -> Vec<String> {
        move_texts(&self.game)
    }

    /// The saved form; docs/saves.md describes it.
    pub fn to_json(&self) -> String {
        let mut json = Writer::new();
        write_setup(&mut json, self.setup);
        json.text("start", &self.game.start().to_fen());
        json.text("moves", &self.move_texts().join(" "));
        json.text("concession", CONCESSION_NAMES[self.concession.map_or(0, |it| it as usize + 1)]);
        json.value("finished", &self.is_over());
        json.text("seed", &self.seed.to_string());
        json.value("think_ms", &self.think_ms.unwrap_or(0));
        json.value("rung", &self.rung);
        json.value("rated", &self.rated);
        json.value("flipped", &self.flipped);
        json.value("first_wins", &self.score.first);
        json.value("second_wins", &self.score.second);
        json.value("draws", &self.score.draws);
        json.value("saved_at", &self.saved_at);
        json.finish()
    }

    /// Reads a save and checks it whole by replaying it.
    pub fn from_json(json: &str) -> Result<Record, Unreadable> {
        replay(&Fields::parse(json)?).ok_or(Unreadable::Damaged)
    }
}

pub fn move_texts(game: &Game) -> Vec<String> {
    game.positions()
        .iter()
        .zip(game.moves())
        .map(|(before, &played)| before.move_text(played))
        .collect()
}

pub(super) fn write_setup(json: &mut Writer, setup: Setup) {
    json.text("variant", setup.variant.name());
    json.text("opponent", setup.opponent.name());
    json.text("side", setup.side.name());
}

pub(super) fn read_setup(fields: &Fields) -> Option<Setup> {
    Some(Setup {
        variant: fields.get("variant")?,
        opponent: Opponent::ALL[fields.choice("opponent", &Opponent::ALL.map(Opponent::name))?],
        side: Side::ALL[fields.choice("side", &Side::ALL.map(Side::name))?],
    })
}

fn replay(fields: &Fields) -> Option<Record> {
    let setup = read_setup(fields)?;
    let mut game =
        Game::new(Position::from_fen_unchecked(setup.variant, fields.text("start")?).ok()?);
    for text in fields.list("moves")? {
        game.play(game.position().parse_move(&text).ok()?.to_move()).ok()?;
    }
    let think_ms = fields.get("think_ms").filter(|&ms| ms <= LONGEST_THINK_MS)?;
    Some(Record {
        setup,
        game,
        concession: CONCESSIONS[fields.choice("concession", &CONCESSION_NAMES)?],
        seed: fields.get("seed")?,
        think_ms: (think_ms > 0).then_some(think_ms),
        rung: fields.get("rung")?,
        rated: fields.get("rated")?,
        flipped: fields.get("flipped")?,
        score: Score {
            first: fields.get("first_wins")?,
            second: fields.get("second_wins")?,
            draws: fields.get("draws")?,
        },
        saved_at: fields.get("saved_at")?,
    })
}
