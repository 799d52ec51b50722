use draughts_app::storage::Store;
use draughts_web::storage::WebStorage;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn what_one_tab_stores_another_reads_lists_and_removes() {
    let (mut one, mut other) = (WebStorage::local(), WebStorage::local());
    let (key, value) = ("test:shared".to_owned(), "“5 vs 10” \u{1fa99}");
    assert!(one.set(&key, value));
    assert_eq!(other.get(&key).as_deref(), Some(value));
    assert!(other.keys().contains(&key));
    other.remove(&key);
    assert_eq!(one.get(&key), None);
    assert!(!one.keys().contains(&key));
}

#[wasm_bindgen_test]
fn a_write_past_the_quota_is_refused_and_the_old_value_stays() {
    let mut store = WebStorage::local();
    assert!(store.set("test:full", "kept"));
    assert!(!store.set("test:full", &"x".repeat(12 << 20)));
    assert_eq!(store.get("test:full").as_deref(), Some("kept"));
    store.remove("test:full");
}
