//! What the page opens with: a link's game, the game it was playing, the address's game, or the start screen.

use draughts_core::Game;

use crate::action::Destination;
use crate::context::Context;
use crate::event::Effect;
use crate::screens::{Stack, Start};
use crate::settings::Setup;
use crate::storage::{Library, Record, Unreadable, link};
use crate::words::{Words, faults};

pub fn arrive(context: &mut Context) -> Stack {
    let address = context.address.clone();
    // An address that starts a game means the same on every device, whatever was chosen before.
    let unsaid =
        if address.opponent.is_some() { Setup::default() } else { context.library.profile().setup };
    let setup = Setup {
        variant: address.variant.unwrap_or(unsaid.variant),
        opponent: address.opponent.unwrap_or(unsaid.opponent),
        side: address.side.unwrap_or(unsaid.side),
    };
    let brought = address.position.filter(|_| address.fault.is_none()).map(Game::new);
    let start = Start::new(setup, brought, context);
    if let Some(fault) = &address.fault {
        context.voice.say(faults::address(Words::new(setup.variant), fault));
        return Stack::new(start);
    }
    let fragment = context.environment.fragment.clone();
    let open = context.library.profile().open_game(&address.key).map(str::to_owned);
    let game = match open.filter(|id| context.library.load(id).is_some()) {
        _ if matches!(read_link(&fragment), Some(Ok(_))) => None,
        Some(id) => Some(Destination::Resume(id)),
        None => address.opponent.map(|_| start.new_game(context)),
    };
    let mut stack = Stack::new(start);
    if let Some(game) = game {
        stack.open(game, context);
    }
    follow_link(&fragment, &mut stack, context);
    stack
}

/// Opens the game in a fragment, if it holds one.
pub fn follow_link(fragment: &str, stack: &mut Stack, context: &mut Context) {
    match read_link(fragment) {
        Some(Ok(record)) => {
            let saved = copy_of(&record, &mut context.library).map(Destination::Resume);
            stack.open(saved.unwrap_or(Destination::Begin(Box::new(record))), context);
            // From here the save is the game, so a reload must not go back to the link.
            if context.library.is_saving() {
                context.effects.push(Effect::ClearFragment);
            }
        }
        Some(Err(why)) => context.voice.mention(faults::link(stack.screen().words(), why)),
        None => {}
    }
}

fn read_link(fragment: &str) -> Option<Result<Record, Unreadable>> {
    // A link may be cut off even within its prefix.
    let name = fragment.trim_start_matches('#').split('=').next()?;
    (name == link::PREFIX.trim_end_matches('=')).then(|| link::decode(fragment))
}

/// A saved game that is the same as `record`, so that opening a link twice keeps one copy.
fn copy_of(record: &Record, library: &mut Library) -> Option<String> {
    let alike = library
        .list()
        .into_iter()
        .filter(|game| game.setup == record.setup && game.moves == record.game.moves().len());
    let is_same = |saved: &Record| link::encode(saved) == link::encode(record);
    alike.map(|game| game.id).find(|id| library.load(id).is_some_and(|(_, saved)| is_same(&saved)))
}
