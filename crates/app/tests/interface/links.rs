//! A whole game in a link.

use draughts_app::settings::{Opponent, Setup, Side};
use draughts_app::storage::{Concession, Record, Score, Unreadable, link};
use draughts_app::{Effect, Event};
use draughts_core::coach::Rank;
use draughts_core::{Game, Position, Variant};
use fastrand::Rng;

use crate::driver::{SITE, Storage, Tab};

/// Random play that shuns captures and endings, so that games run long with many moves to choose from.
fn long_game(variant: Variant, length: usize, random: &mut Rng) -> Game {
    let mut game = Game::new(Position::start(variant));
    while game.moves().len() < length && game.outcome().is_none() {
        let mut moves = game.position().legal_moves();
        random.shuffle(&mut moves);
        let wants_quiet = game.draw_clock().moves_left() > 12;
        let suits = |&&next: &&_| {
            let replies = game.position().play(next).legal_moves();
            replies.first().is_some_and(|reply| reply.is_capture() != wants_quiet)
        };
        game.play(*moves.iter().find(suits).unwrap_or(&moves[0])).unwrap();
    }
    game
}

fn any_record(game: Game, random: &mut Rng) -> Record {
    let setup = Setup {
        variant: game.variant(),
        opponent: random.choice(Opponent::ALL).unwrap(),
        side: random.choice(Side::ALL).unwrap(),
        rank: Rank::new(random.u8(..=12)),
    };
    let ends = [
        Concession::FirstResigned,
        Concession::SecondResigned,
        Concession::DrawAgreed,
        Concession::FirstOutOfTime,
        Concession::SecondOutOfTime,
    ];
    let mut record = Record {
        concession: ends.get(random.usize(..9)).copied(),
        think_ms: random.bool().then(|| random.u32(1..=60_000)),
        rung: random.u8(1..=8),
        flipped: random.bool(),
        score: Score { first: random.u16(..), second: random.u16(..), draws: random.u16(..) },
        ..Record::new(setup, game, random.u64(..))
    };
    record.rated = record.is_over();
    record
}

#[test]
fn any_game_comes_back_from_its_link_and_its_save() {
    let mut random = Rng::with_seed(1);
    for variant in Variant::ALL.repeat(60) {
        let played = long_game(variant, random.usize(..150), &mut random);
        let from = if random.bool() { 0 } else { random.usize(..=played.moves().len()) };
        let game = Game::replay(played.positions()[from], &played.moves()[from..]).unwrap();
        let record = any_record(game, &mut random);
        assert_eq!(link::decode(&link::encode(&record)).as_ref(), Ok(&record));
        assert_eq!(Record::from_json(&record.to_json()), Ok(record));
    }
}

#[test]
fn a_hundred_moves_by_each_side_fit_in_300_characters() {
    let mut random = Rng::with_seed(2);
    for variant in Variant::ALL {
        let games: Vec<Game> = (0..60).map(|_| long_game(variant, 200, &mut random)).collect();
        let full: Vec<Game> = games.into_iter().filter(|game| game.moves().len() == 200).collect();
        assert!(full.len() >= 10, "only {} games of {variant} ran so long", full.len());
        for game in full {
            let address = format!("{SITE}#{}", link::encode(&any_record(game, &mut random)));
            assert!(address.len() <= 300, "{address}");
        }
    }
}

#[test]
fn every_cut_and_every_changed_character_is_refused() {
    let mut random = Rng::with_seed(3);
    for length in [0, 39, 40, 41, 42] {
        let game = long_game(Variant::International, length, &mut random);
        let whole = link::encode(&any_record(game, &mut random));
        for at in 0..whole.len() {
            let (before, after) = (&whole[..at], &whole[at + 1..]);
            let changed = (' '..='~').map(|other| format!("{before}{other}{after}"));
            let shortened = [before.to_owned(), format!("{before}{after}")];
            for edited in changed.chain(shortened).filter(|edited| *edited != whole) {
                assert_eq!(link::decode(&edited), Err(Unreadable::Damaged), "{edited}");
            }
        }
    }
}

fn shared_game() -> String {
    Tab::open("?variant=international&opponent=human").play("32-28 19-23").share()
}

#[test]
fn a_shared_game_goes_on_in_another_browser() {
    let mut sender = Tab::open("?opponent=normal&side=second");
    let mut receiver = Tab::open(&sender.play_any(2).share());
    sender.send(Event::Copied(true));
    sender.says("Link copied.");
    assert_eq!(receiver.count(&Effect::ClearFragment), 1);
    receiver.play_any(1).reload();
    assert_eq!(receiver.play_any(1).moves(), sender.play_any(2).moves());
}

#[test]
fn opening_a_link_never_destroys_a_game_and_twice_keeps_one_copy() {
    let link = shared_game();
    let mut tab = Tab::open("?variant=international&opponent=human");
    tab.play("31-26").send(Event::Fragment(link.trim_start_matches(SITE).to_owned()));
    assert_eq!(tab.moves(), ["32-28", "19-23"]);
    let mut tab = Tab::open_with(&tab.storage, &link);
    assert_eq!(tab.saved_games().len(), 2);
    tab.press("New game").press("Leave game");
    assert_eq!(tab.press("Continue").moves(), ["31-26"]);
}

#[test]
fn a_cut_off_link_is_explained_and_the_game_in_progress_goes_on() {
    let link = shared_game();
    let mut tab = Tab::open("");
    let moves = tab.press("Play").play_any(1).moves();
    for end in SITE.len() + "#g=".len()..link.len() {
        let mut tab = Tab::open_with(&tab.storage, &link[..end]);
        assert_eq!(tab.says("This link is cut off").moves(), moves);
    }
    Tab::open(&link[..link.len() - 1]).says("This link is cut off");
}

#[test]
fn without_storage_the_link_stays_in_the_address() {
    let tab = Tab::open_with(&Storage::blocked(), &shared_game());
    assert_eq!((tab.moves().len(), tab.count(&Effect::ClearFragment)), (2, 0));
}

#[test]
fn a_link_is_shown_where_the_clipboard_is_not_allowed() {
    let mut tab = Tab::open("?opponent=human");
    let link = tab.play("11-15").share();
    tab.send(Event::Copied(false));
    assert_eq!(tab.all(|node| node.tag == "textarea")[0].text, link);
}

#[test]
fn a_link_cut_off_within_its_prefix_is_reported_and_other_fragments_are_not() {
    Tab::open("#g").says("cut off");
    assert_eq!(Tab::open("#games").message(), "");
}

#[test]
fn two_people_who_play_by_links_each_keep_one_game_and_its_score() {
    let (ann, bo) = (Storage::default(), Storage::default());
    let mut link = Tab::open_with(&ann, "?opponent=human").play("11-15").share();
    for (storage, played) in [(&bo, "24-20"), (&ann, "8-11"), (&bo, "28-24")] {
        link = Tab::open_with(storage, &link).play(played).share();
    }
    let mut first = Tab::open_with(&ann, &link);
    assert_eq!(first.moves(), ["11-15", "24-20", "8-11", "28-24"]);
    let mut second = Tab::open_with(&bo, &first.resign().share());
    assert_eq!((ann.games().len(), bo.games().len()), (1, 1));
    assert_eq!([first.text("score"), second.text("score")], ["Fives 0–1 Tens"; 2]);
    let link = second.press("Rematch").play("9-13").share();
    assert_eq!(Tab::open_with(&ann, &link).resign().text("score"), "Fives 1–1 Tens");
}

#[test]
fn a_link_that_parts_from_the_saved_game_is_kept_beside_it() {
    let mut tab = Tab::open("?opponent=human");
    let theirs = Tab::open(&tab.play("11-15").share()).play("24-20").share();
    tab.play("21-17");
    assert_eq!(Tab::open_with(&tab.storage, &theirs).saved_games().len(), 2);
}

#[test]
fn a_friends_finished_game_is_told_by_its_sides() {
    let mut tab = Tab::open(&Tab::open("?opponent=easy").play("11-15").resign().share());
    assert_eq!(tab.message(), "The Tens win! The Fives resigned.");
    assert_eq!(tab.texts("who"), ["Computer Easy", "Fives"]);
    assert!(tab.saved_games()[0].contains("The Tens won"));
    tab.press("Undo").resign().says("You resigned.");
}

#[test]
fn from_a_file_share_gives_the_game_as_pdn() {
    let mut tab = Tab::open("file:///games/single.html?opponent=human");
    assert!(tab.play("11-15").share().contains("1. 11-15"));
    tab.send(Event::Copied(true));
    tab.says("would not open for a friend");
}

#[test]
fn once_storage_has_room_again_a_link_leaves_the_address() {
    let mut tab = Tab::open_with(&Storage::blocked(), "?opponent=human");
    tab.storage.set_full(false);
    tab.send(Event::Fragment(shared_game().trim_start_matches(SITE).to_owned()));
    assert_eq!(tab.count(&Effect::ClearFragment), 1);
}
