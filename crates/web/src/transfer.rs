//! Files, the clipboard and the share sheet.

use draughts_app::Event;
use draughts_app::event::ReadFault;
use draughts_core::notation::pdn::{FileError, MAX_FILE_BYTES, decode};
use gloo_events::EventListener;
use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, BlobPropertyBag, Document, File, HtmlAnchorElement, HtmlInputElement, ShareData, Url,
    Window,
};

use crate::host::when_settled;
use crate::shell;

pub fn read_file(file: &File) {
    shell::send(Event::FileChosen);
    if file.size() > MAX_FILE_BYTES as f64 {
        return shell::send(Event::FileRead(Err(ReadFault::Refused(FileError::TooLarge))));
    }
    when_settled(file.array_buffer(), |buffer| {
        shell::send(Event::FileRead(match buffer {
            Ok(buffer) => decode(&Uint8Array::new(&buffer).to_vec()).map_err(ReadFault::Refused),
            Err(_) => Err(ReadFault::Unreadable),
        }));
    });
}

/// Opens the file chooser. The listener must be kept until a file has been chosen.
pub fn choose_file(document: &Document) -> Result<EventListener, JsValue> {
    // No `accept` list, because phones grey out files of a type that they do not know.
    let input: HtmlInputElement = document.create_element("input")?.unchecked_into();
    input.set_type("file");
    let chooser = input.clone();
    let listener = EventListener::new(&input, "change", move |_| {
        chooser.files().and_then(|files| files.get(0)).iter().for_each(read_file);
    });
    input.click();
    Ok(listener)
}

/// A downloaded file's address, which is released when the next one replaces it.
pub struct Download(String);

impl Drop for Download {
    fn drop(&mut self) {
        let _ = Url::revoke_object_url(&self.0);
    }
}

pub fn download(document: &Document, name: &str, text: &str) -> Result<Download, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type("application/x-draughts-pdn;charset=utf-8");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document.create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    Ok(Download(address))
}

pub fn copy(window: &Window, text: &str) {
    let clipboard = window.navigator().clipboard();
    if clipboard.is_undefined() {
        return shell::send(Event::Copied(false));
    }
    when_settled(clipboard.write_text(text), |outcome| shell::send(Event::Copied(outcome.is_ok())));
}

pub fn share(window: &Window, link: String) {
    if Reflect::has(&window.navigator(), &"share".into()) != Ok(true) {
        return copy(window, &link);
    }
    let data = ShareData::new();
    data.set_url(&link);
    let window = window.clone();
    when_settled(window.navigator().share_with_data(&data), move |outcome| {
        let cancelled = |error: &JsValue| {
            Reflect::get(error, &"name".into()).is_ok_and(|name| name == "AbortError")
        };
        if outcome.is_err_and(|error| !cancelled(&error)) {
            copy(&window, &link);
        }
    });
}
