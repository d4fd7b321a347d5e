//! Which keys, mouse buttons and gamepad buttons do what in a fight.

use std::collections::BTreeMap;

use bevy::{prelude::*, reflect::Typed};
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

const MOUSE: &str = "Mouse";
const PAD: &str = "Pad";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Fire,
    Reload,
    Power,
    Pause,
    #[serde(rename = "gun-1")]
    #[strum(serialize = "gun-1")]
    Gun1,
    #[serde(rename = "gun-2")]
    #[strum(serialize = "gun-2")]
    Gun2,
    #[serde(rename = "gun-3")]
    #[strum(serialize = "gun-3")]
    Gun3,
}

/// A key by its place on the keyboard, as in `KeyR`, a mouse button, as in `MouseLeft`, or a gamepad's, as
/// in `PadSouth`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Deref)]
#[serde(try_from = "String")]
pub struct Binding(String);

impl TryFrom<String> for Binding {
    type Error = String;

    /// Esc always goes back, and F3 is the testers'.
    fn try_from(name: String) -> Result<Self, String> {
        let devices = [(MOUSE, MouseButton::type_info()), (PAD, GamepadButton::type_info())];
        let button =
            devices.into_iter().find_map(|(device, sort)| Some((sort, name.strip_prefix(device)?.split('(').next()?)));
        let (sort, variant) = button.unwrap_or((KeyCode::type_info(), name.as_str()));
        let is_free =
            sort.as_enum().is_ok_and(|it| it.contains_variant(variant)) && !["Escape", "F3"].contains(&variant);
        if is_free { Ok(Self(name)) } else { Err(format!("`{name}` is no key or button that can be bound")) }
    }
}

impl From<KeyCode> for Binding {
    fn from(key: KeyCode) -> Self {
        Self(format!("{key:?}"))
    }
}

impl From<MouseButton> for Binding {
    fn from(button: MouseButton) -> Self {
        Self(format!("{MOUSE}{button:?}"))
    }
}

impl From<GamepadButton> for Binding {
    fn from(button: GamepadButton) -> Self {
        Self(format!("{PAD}{button:?}"))
    }
}

impl Binding {
    pub fn is_on_a_pad(&self) -> bool {
        self.device() == Some(PAD)
    }

    fn device(&self) -> Option<&'static str> {
        [MOUSE, PAD].into_iter().find(|device| self.starts_with(device))
    }
}

/// An action that a file leaves out has its default, and so has the gamepad if the file says nothing of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Action, Vec<Binding>>")]
pub struct Bindings(BTreeMap<Action, Vec<Binding>>);

impl Default for Bindings {
    fn default() -> Self {
        Self(BTreeMap::from([
            (Action::Fire, vec![MouseButton::Left.into(), GamepadButton::RightTrigger2.into()]),
            (Action::Reload, vec![MouseButton::Right.into(), KeyCode::KeyR.into(), GamepadButton::LeftTrigger2.into()]),
            (Action::Power, vec![KeyCode::Space.into(), GamepadButton::North.into()]),
            (Action::Pause, vec![KeyCode::KeyP.into(), GamepadButton::Start.into()]),
            (Action::Gun1, vec![KeyCode::Digit1.into(), GamepadButton::DPadLeft.into()]),
            (Action::Gun2, vec![KeyCode::Digit2.into(), GamepadButton::DPadUp.into()]),
            (Action::Gun3, vec![KeyCode::Digit3.into(), GamepadButton::DPadRight.into()]),
        ]))
    }
}

impl From<BTreeMap<Action, Vec<Binding>>> for Bindings {
    fn from(given: BTreeMap<Action, Vec<Binding>>) -> Self {
        let mut bindings = Self::default();
        bindings.0.values_mut().for_each(|own| own.retain(|it| given.values().all(|taken| !taken.contains(it))));
        let has_a_pad = given.values().flatten().any(Binding::is_on_a_pad);
        for (action, given) in given {
            let own = bindings.0.entry(action).or_default();
            own.retain(|binding| !has_a_pad && binding.is_on_a_pad());
            own.splice(..0, given);
        }
        bindings
    }
}

impl Bindings {
    pub fn of(&self, action: Action) -> &[Binding] {
        &self.0[&action]
    }

    pub fn action(&self, binding: impl Into<Binding>) -> Option<Action> {
        let binding = binding.into();
        self.0.iter().find(|(_, own)| own.contains(&binding)).map(|(&action, _)| action)
    }

    /// An action has one on each device at most. Whichever action had this one gets the old one in exchange.
    pub fn bind(&mut self, action: Action, new: Binding) {
        let own = self.0.entry(action).or_default();
        let old = own.extract_if(.., |it| it.device() == new.device()).last();
        for others in self.0.values_mut().filter(|others| others.contains(&new)) {
            others.retain(|it| *it != new);
            others.extend(old.clone());
        }
        self.0.entry(action).or_default().push(new);
    }
}
