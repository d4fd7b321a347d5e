//! Tests of the whole game: the real binary, in a real window where it needs one, and the app with no GPU.

mod board;
mod budget;
mod captures;
mod command_line;
mod crashes;
mod damage;
mod desk;
mod device;
mod handset;
mod hitboxes;
mod layout;
mod lifecycle;
mod menus;
mod mods;
mod renderer;
mod settings;
mod shell;
mod siege;
mod story;
mod touch;
mod window;
