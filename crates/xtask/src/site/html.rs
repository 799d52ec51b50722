//! Just enough reading of the page that Trunk writes.

/// Cuts a page into tags and text. An empty script element stays in one piece.
pub fn pieces(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = match rest.strip_prefix('<') {
            Some(tag) if tag.starts_with("script ") => rest.find("</script>").map(|at| at + 9),
            Some(_) => rest.find('>').map(|at| at + 1),
            None => rest.find('<'),
        };
        let (piece, after) = rest.split_at(end.unwrap_or(rest.len()));
        rest = after;
        (!piece.is_empty()).then_some(piece)
    })
}

pub fn refers_to(tag: &str, name: &str) -> bool {
    (tag.starts_with("<link ") || tag.starts_with("<script "))
        && ['"', '/'].iter().any(|before| tag.contains(&format!("{before}{name}\"")))
}
