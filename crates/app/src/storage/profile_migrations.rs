//! The profile's earlier versions. A migration works on plain JSON, so that it never has to change.

use serde_json::{Value, json};

use super::format::{Fields, Format};

pub const PROFILE: Format<Fields> = Format { migrations: &[group_fields] };

/// Version 1 was flat. It wrote a list as one text, and "none" as `auto`, 0 or an empty text.
fn group_fields(mut fields: Fields) -> Option<Fields> {
    let list = |fields: &mut Fields, name: &str| {
        let text = fields.remove(name).unwrap_or_else(|| json!(""));
        Some(text.as_str()?.split_ascii_whitespace().map(Value::from).collect::<Vec<_>>())
    };
    for game in ["english", "international"] {
        let progress = json!({
            "latest_game": list(&mut fields, &format!("{game}_latest"))?.pop(),
            "rung": fields.remove(&format!("{game}_rung")).filter(|rung| rung != 0),
            "solved_puzzles": list(&mut fields, &format!("{game}_solved"))?,
        });
        fields.insert(game.into(), progress);
    }
    for name in ["explained", "set_aside", "open_games"] {
        let items = list(&mut fields, name)?;
        fields.insert(name.into(), items.into());
    }
    if fields.get("look").is_some_and(|look| look == "auto") {
        fields.remove("look");
    }
    if let Some(numbers) = fields.remove("numbers").filter(|numbers| numbers != "auto") {
        fields.insert("numbers".into(), (numbers == "shown").into());
    }
    let settings = [
        "muted",
        "look",
        "numbers",
        "speed",
        "think_ms",
        "whole_chains",
        "warn_of_traps",
        "face_to_face",
    ];
    for (group, names) in [("settings", &settings[..]), ("setup", &["variant", "opponent", "side"])]
    {
        let mut members = Fields::new();
        members.extend(names.iter().filter_map(|&name| fields.remove_entry(name)));
        fields.insert(group.into(), members.into());
    }
    Some(fields)
}
