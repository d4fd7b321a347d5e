//! A glTF file as a tree of plain values, which can be taken apart and put together.

mod pack;
mod primitive;
mod read;
mod write;

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use bevy_math::{Mat4, Quat, Vec3};
pub(crate) use read::ACTIONS;
use red_ink_sim::data::Channel;
use serde_json::Value;

use crate::mesh::{Corner, Triangle};

#[derive(Clone, Default)]
pub(crate) struct Model {
    pub roots: Vec<Node>,
    pub skins: Vec<Skin>,
    /// Each animation's extras, by its name. Its channels are in the nodes that they move.
    pub clips: BTreeMap<String, Option<Value>>,
}

#[derive(Clone)]
pub(crate) struct Node {
    /// By which a skin knows it.
    pub id: Option<usize>,
    pub name: String,
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
    pub extras: Option<Value>,
    pub mesh: Option<Arc<Mesh>>,
    pub skin: Option<usize>,
    /// Each with its animation's name.
    pub channels: Vec<(String, Channel)>,
    pub children: Vec<Node>,
}

#[derive(Clone)]
pub(crate) struct Mesh {
    pub name: String,
    pub triangles: Vec<Triangle>,
}

/// Each joint's id and inverse bind matrix.
pub(crate) type Skin = Vec<(usize, Mat4)>;

impl Node {
    pub fn named(name: &str) -> Self {
        Self {
            id: None,
            name: name.into(),
            translation: Vec3::ZERO,
            rotation: Quat::IDENTITY,
            scale: Vec3::ONE,
            extras: None,
            mesh: None,
            skin: None,
            channels: Vec::new(),
            children: Vec::new(),
        }
    }

    /// Its mesh has its name. glTF has no empty mesh.
    pub fn of(name: &str, triangles: Vec<Triangle>) -> Self {
        let mesh = (!triangles.is_empty()).then(|| Arc::new(Mesh { name: name.into(), triangles }));
        Self { mesh, ..Self::named(name) }
    }

    /// Within its parent.
    pub fn place(&self) -> Mat4 {
        Mat4::from_scale_rotation_translation(self.scale, self.rotation, self.translation)
    }

    pub fn placed(self, place: Mat4) -> Self {
        let (scale, rotation, translation) = place.to_scale_rotation_translation();
        Self { scale, rotation, translation, ..self }
    }

    pub fn triangles(&self) -> &[Triangle] {
        self.mesh.as_ref().map_or(&[], |mesh| &mesh.triangles)
    }

    /// Its name, less the number that Blender gives to nodes that share one.
    pub fn stem(&self) -> &str {
        self.name
            .rsplit_once('.')
            .filter(|(_, number)| number.parse::<u32>().is_ok())
            .map_or(&self.name, |(stem, _)| stem)
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    /// Itself and all below it, parents first, each with its place. Its own is `place`.
    pub fn descend(&self, place: Mat4) -> Vec<(&Self, Mat4)> {
        let below = self.children.iter().flat_map(|child| child.descend(place * child.place()));
        [(self, place)].into_iter().chain(below).collect()
    }

    /// Every triangle in it and below it, if it were at `place`.
    pub fn flattened(&self, place: Mat4) -> Vec<Triangle> {
        let own = |(node, place): (&Self, Mat4)| node.triangles().iter().map(|it| it.moved(place)).collect::<Vec<_>>();
        self.descend(place).into_iter().flat_map(own).collect()
    }

    pub fn visit(&mut self, change: &mut impl FnMut(&mut Self)) {
        change(self);
        self.children.iter_mut().for_each(|child| child.visit(change));
    }

    /// Takes out every node below it that is `wanted`, each placed as it was within this one.
    pub fn extract(&mut self, wanted: &impl Fn(&Self) -> bool) -> Vec<(Self, Mat4)> {
        let own = self.children.extract_if(.., |child| wanted(child));
        let mut taken: Vec<_> = own.map(|node| (node.place(), node)).map(|(place, node)| (node, place)).collect();
        for child in &mut self.children {
            let within = child.place();
            taken.extend(child.extract(wanted).into_iter().map(|(node, place)| (node, within * place)));
        }
        taken
    }
}

impl Model {
    /// Every node, parents first, with its place.
    pub fn nodes(&self) -> Vec<(&Node, Mat4)> {
        self.roots.iter().flat_map(|root| root.descend(root.place())).collect()
    }

    /// Changes each mesh once, however many nodes place it.
    pub fn change_meshes(&mut self, mut change: impl FnMut(&mut Vec<Triangle>)) {
        // The old mesh is kept, so that no other can come to have its address.
        let mut changed: HashMap<*const Mesh, [Arc<Mesh>; 2]> = HashMap::new();
        for root in &mut self.roots {
            root.visit(&mut |node| {
                let Some(old) = node.mesh.take() else { return };
                let [_, new] = changed.entry(Arc::as_ptr(&old)).or_insert_with(|| {
                    let mut new = Mesh::clone(&old);
                    change(&mut new.triangles);
                    [old, Arc::new(new)]
                });
                node.mesh = Some(new.clone());
            });
        }
    }

    /// Every triangle where it stands at rest. A corner's bones are then the ids of the nodes that carry it.
    pub fn at_rest(&self) -> Vec<Triangle> {
        let (nodes, places) = (self.nodes(), self.places());
        nodes.into_iter().flat_map(|(node, _)| self.triangles_at_rest(node, &places)).collect()
    }

    /// With each skinned mesh fixed as it stands at rest.
    pub fn unskinned(mut self) -> Self {
        let (mut roots, places) = (self.roots.clone(), self.places());
        for root in &mut roots {
            root.visit(&mut |node| {
                let Some(place) = node.skin.and(node.id).map(|id| places[&id]) else { return };
                let back = Some(place.inverse()).filter(Mat4::is_finite).unwrap_or(Mat4::ZERO);
                let own =
                    self.triangles_at_rest(node, &places).into_iter().map(|it| it.moved(back).map(Corner::unweighted));
                (node.mesh, node.skin) = (Node::of(&node.name, own.collect()).mesh, None);
            });
        }
        (self.roots, self.skins) = (roots, Vec::new());
        self
    }

    /// Of each node that was read from a file, by its id.
    fn places(&self) -> HashMap<usize, Mat4> {
        self.nodes().into_iter().filter_map(|(node, place)| Some((node.id?, place))).collect()
    }

    fn triangles_at_rest(&self, node: &Node, places: &HashMap<usize, Mat4>) -> Vec<Triangle> {
        let id = node.id.unwrap_or_default();
        let at_rest = |triangle: &Triangle| match node.skin.filter(|_| triangle.corners.iter().all(Corner::is_weighted))
        {
            Some(skin) => {
                let skin = &self.skins[skin];
                let place = |bone: usize| places[&skin[bone].0] * skin[bone].1;
                let posed = triangle.map(|corner| Corner {
                    bones: corner.bones.map(|bone| skin[bone].0),
                    ..corner.skinned(|index| place(corner.bones[index]))
                });
                if place(triangle.corners[0].bones[0]).determinant() < 0.0 { posed.flipped() } else { posed }
            }
            None => triangle.moved(places[&id]).map(|corner| corner.on_bone(id)),
        };
        node.triangles().iter().map(at_rest).collect()
    }

    /// One node that holds all of it: its only root, or else a new one.
    pub fn into_root(mut self, name: &str) -> Node {
        match self.roots.pop() {
            Some(root) if self.roots.is_empty() => Node { name: name.into(), ..root },
            last => Node { children: self.roots.into_iter().chain(last).collect(), ..Node::named(name) },
        }
    }
}
