//! Making the document match the app's view, changing only what differs.

use draughts_app::action::Action;
use draughts_app::view::{Node, Picture};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, HtmlDialogElement};

const SVG: &str = "http://www.w3.org/2000/svg";

/// An element, with the node that it was last made to match.
pub struct Mounted {
    element: Element,
    /// Its children have moved to `children`.
    node: Node,
    children: Vec<Mounted>,
    /// The width in pixels at which its picture was painted.
    painted_width: u32,
}

impl Mounted {
    pub fn new(element: Element) -> Mounted {
        Mounted { element, node: Node::default(), children: Vec::new(), painted_width: 0 }
    }

    pub fn update(&mut self, document: &Document, mut node: Node) -> Result<(), JsValue> {
        for (name, _) in &self.node.attributes {
            if node.attribute(name).is_none() {
                self.element.remove_attribute(name)?;
            }
        }
        for (name, value) in &node.attributes {
            if self.node.attribute(name) != Some(value) {
                self.element.set_attribute(name, value)?;
            }
        }
        if node.text != self.node.text {
            self.element.set_text_content(Some(&node.text));
        }
        if node.picture != self.node.picture {
            self.painted_width = 0;
        }
        let children = std::mem::take(&mut node.children);
        self.node = node;
        self.update_children(document, children)
    }

    /// Kept elements never move, since moving one would take the focus from it.
    fn update_children(&mut self, document: &Document, nodes: Vec<Node>) -> Result<(), JsValue> {
        let count = nodes.len();
        for (index, node) in nodes.into_iter().enumerate() {
            let same = |old: &Mounted| {
                (old.node.tag, old.node.class, old.node.key) == (node.tag, node.class, node.key)
            };
            match self.children[index..].iter().position(same) {
                Some(skipped) => {
                    self.children.drain(index..index + skipped).for_each(Mounted::remove)
                }
                None => {
                    let element = create(document, &node)?;
                    self.element.insert_before(
                        &element,
                        self.children.get(index).map(|next| &*next.element),
                    )?;
                    self.children.insert(index, Mounted::new(element));
                }
            }
            self.children[index].update(document, node)?;
        }
        self.children.drain(count..).for_each(Mounted::remove);
        Ok(())
    }

    fn remove(self) {
        if let Some(dialog) = self.element.dyn_ref::<HtmlDialogElement>() {
            dialog.close();
        }
        self.element.remove();
    }

    /// What a click on `target` does.
    pub fn action_at(&self, target: &Element) -> Option<&Action> {
        let inner = self.children.iter().find(|child| child.element.contains(Some(target)));
        inner.and_then(|child| child.action_at(target)).or(self.node.action.as_ref())
    }

    /// Calls `paint` for each picture, with the width that it was last painted at.
    pub fn each_picture(&mut self, paint: &mut impl FnMut(&Element, &Picture, &mut u32)) {
        if let Some(picture) = &self.node.picture {
            paint(&self.element, picture, &mut self.painted_width);
        }
        self.children.iter_mut().for_each(|child| child.each_picture(paint));
    }
}

fn create(document: &Document, node: &Node) -> Result<Element, JsValue> {
    let element = match node.tag {
        "svg" | "path" => document.create_element_ns(Some(SVG), node.tag)?,
        _ => document.create_element(node.tag)?,
    };
    if !node.class.is_empty() {
        element.set_attribute("class", node.class)?;
    }
    Ok(element)
}
