//! Fits any glTF file to the game, and gives the files of a mod that uses it.

mod gun;
mod hero;
mod hitboxes;
mod humanoid;
mod rig;
mod thing;

use red_ink_sim::{Hero, data::Data};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::{Read, Written, model::Model};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Sort {
    Gun,
    Thing,
    Body,
    Hero,
}

pub struct Import<'a> {
    pub sort: Sort,
    pub name: &'a str,
    /// In metres: a gun's length, or the height of anything else.
    pub size: Option<f32>,
    /// Radians to the left, for a gun or a thing that faces the wrong way.
    pub turn: f32,
    /// Whose place a hero takes.
    pub replaces: Hero,
    /// The game's own.
    pub data: &'a Data,
}

#[derive(Default)]
pub struct Imported {
    /// What is made from the file, which takes the place of what an earlier import made.
    pub art: Written,
    /// Rules and levels to start from. They are for the modder to tune, so none replaces a file.
    pub drafts: Written,
    /// Each message's id and words.
    pub messages: Vec<(String, String)>,
    /// The flags of `play` that show it.
    pub flags: String,
    /// What of the file was left out or changed.
    pub notes: Vec<String>,
}

impl Import<'_> {
    /// `beside` reads the buffers and the textures that the file names.
    pub fn run(&self, file: &[u8], beside: Read) -> Result<Imported, String> {
        let model = Model::read(file, beside)?;
        let triangles = || model.nodes().into_iter().flat_map(|(node, _)| node.triangles());
        if triangles().next().is_none() {
            return Err("it has no triangles".into());
        }
        if triangles().any(|it| !it.is_ordinary()) {
            return Err(
                "it is in the game's own layout already, so copy it into the mod: docs/modding.md says where".into()
            );
        }
        match self.sort {
            Sort::Gun => gun::import(self, model),
            Sort::Thing => thing::import(self, model),
            Sort::Body => rig::import(self, &model),
            Sort::Hero => hero::import(self, &model),
        }
    }

    /// A level of one stand, to see it in.
    fn tryout(&self, things: &str, kind: &str) -> ((String, Vec<u8>), String) {
        let name = format!("try-{}", self.name);
        let level = format!(
            r#"// A place to see `{own}` in a fight. docs/data.md explains each field.
(
    title: "{own}", set_in: "city",
    speed: 3, quiet: 4.5, grades: (500, 1000, 2000, 3000), loiterers: [],
    stands: [(
        name: "street", at: (0, 0), yaw: 180,
        things: [{things}],
        waiting: [("{kind}", (-1, -6)), ("{kind}", (0.6, -8)), ("{kind}", (-2, -11))],
        waves: [(spawners: [(door: "main-bus", or: ["main-right"], rate: 1, count: 12, kinds: ["{kind}"])])],
    )],
)
"#,
            own = self.name
        );
        ((format!("levels/{name}.ron"), level.into()), format!("--level {name}"))
    }
}

fn note_of_simplifying(triangles: usize, most: usize) -> Option<String> {
    (triangles > most).then(|| format!("Its {triangles} triangles became {most} or fewer."))
}

fn note_of_animations(model: &Model) -> Option<String> {
    let names: Vec<&str> = model.clips.keys().map(String::as_str).collect();
    (!names.is_empty()).then(|| format!("Its own animations are not used: {}.", names.join(", ")))
}
