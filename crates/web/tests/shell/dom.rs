use draughts_app::action::Action;
use draughts_app::view::Node;
use draughts_web::dom::Mounted;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{Element, HtmlElement};

fn node(tag: &'static str, key: u32, text: &str) -> Node {
    Node { tag, key, text: text.to_owned(), ..Node::default() }
}

fn root(children: Vec<Node>) -> Node {
    node("div", 0, "").children(children)
}

fn find(within: &Element, selector: &str) -> Element {
    within.query_selector(selector).unwrap().expect(selector)
}

#[wasm_bindgen_test]
fn a_kept_element_keeps_the_focus_while_all_round_it_changes() {
    let (document, element) = crate::attached("div");
    let mut page = Mounted::new(element.clone());
    let undo = node("button", 0, "Undo").attr("title", "old").attr("data-primary", "");
    page.update(&document, root(vec![node("p", 1, "one"), undo, node("p", 2, "two")])).unwrap();
    let button = find(&element, "button");
    button.unchecked_ref::<HtmlElement>().focus().unwrap();

    let hint = node("button", 0, "Hint").attr("title", "new");
    page.update(&document, root(vec![node("h1", 0, "a"), node("p", 3, "b"), hint])).unwrap();
    assert_eq!(element.inner_html(), r#"<h1>a</h1><p>b</p><button title="new">Hint</button>"#);
    assert_eq!(find(&element, "button"), button);
    assert_eq!(document.active_element(), Some(button));
}

#[wasm_bindgen_test]
fn only_a_new_key_makes_a_new_element_for_a_screen_reader_to_hear() {
    let (document, element) = crate::attached("div");
    let mut page = Mounted::new(element.clone());
    let lines = |keys: [u32; 2]| root(keys.map(|key| node("p", key, "Same words.")).to_vec());
    page.update(&document, lines([1, 2])).unwrap();
    let (first, second) = (find(&element, ":first-child"), find(&element, ":last-child"));
    let words = second.first_child();
    page.update(&document, lines([2, 3])).unwrap();
    assert!(!first.is_connected());
    assert_eq!(find(&element, ":first-child"), second);
    assert_eq!(second.first_child(), words);
    assert_eq!(element.child_element_count(), 2);
}

#[wasm_bindgen_test]
fn markup_in_a_text_or_an_attribute_stays_text() {
    let (document, element) = crate::attached("div");
    let name = r#""><b id="bold">Tom &amp; Jerry</b>"#;
    let view = root(vec![node("p", 0, name).attr("title", name)]);
    Mounted::new(element.clone()).update(&document, view).unwrap();
    let shown = find(&element, "p");
    assert_eq!(shown.text_content().as_deref(), Some(name));
    assert_eq!(shown.get_attribute("title").as_deref(), Some(name));
    assert_eq!(element.query_selector("b").unwrap(), None);
}

#[wasm_bindgen_test]
fn an_element_changes_between_text_and_children() {
    let (document, element) = crate::attached("div");
    let mut page = Mounted::new(element.clone());
    let parent = || node("p", 0, "").child(node("span", 0, "inner"));
    for (view, html) in [
        (parent(), "<p><span>inner</span></p>"),
        (node("p", 0, "plain"), "<p>plain</p>"),
        (parent(), "<p><span>inner</span></p>"),
    ] {
        page.update(&document, root(vec![view])).unwrap();
        assert_eq!(element.inner_html(), html);
    }
}

#[wasm_bindgen_test]
fn a_click_on_a_buttons_icon_does_what_the_button_does_now() {
    let (document, element) = crate::attached("div");
    let mut page = Mounted::new(element.clone());
    for action in [Action::Flip, Action::Back] {
        let button = node("button", 0, "").on(action.clone()).child(node("svg", 0, ""));
        page.update(&document, root(vec![button, node("p", 0, "beside")])).unwrap();
        let icon = find(&element, "svg");
        assert_eq!(icon.namespace_uri().as_deref(), Some("http://www.w3.org/2000/svg"));
        assert_eq!(page.action_at(&icon), Some(&action));
        assert_eq!(page.action_at(&find(&element, "p")), None);
    }
}
