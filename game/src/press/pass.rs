//! A frame's two passes: the world into the picture, and then the picture and the page onto the glass.

use bevy::{
    prelude::*,
    render::{
        render_phase::TrackedRenderPass,
        render_resource::*,
        renderer::{RenderContext, ViewQuery},
        view::ViewTarget,
    },
};

use super::{Finish, Printed, Tally, gpu::Plates, picture::Picture};

pub(super) fn print(
    view: ViewQuery<&ViewTarget>,
    plates: Res<Plates>,
    picture: Res<Picture>,
    pipelines: Res<PipelineCache>,
    tally: Res<Tally>,
    mut context: RenderContext,
) {
    let target = view.into_inner();
    let spread = picture.pipeline.and_then(|(_, id)| pipelines.get_render_pipeline(id)).zip(picture.bindings.as_ref());
    let (Some(depth), Some((spread, (_, picture)))) = (&plates.depth, spread) else { return };
    let Some(glass) = target.out_texture_color_attachment(Some(LinearRgba::BLACK)) else { return };
    let mut colour = target.get_color_attachment();
    // Only the resolved picture is wanted, so a tiled GPU need never write samples or depth to memory.
    if colour.resolve_target.is_some() {
        colour.ops.store = StoreOp::Discard;
    }

    // Spreading the picture is one draw of one triangle.
    let mut printed = Printed { draw_calls: 1, triangles: 1, complete: true };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("picture"),
        color_attachments: &[Some(colour)],
        depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
            view: &depth.default_view,
            depth_ops: Some(Operations { load: LoadOp::Clear(0.0), store: StoreOp::Discard }),
            stencil_ops: None,
        }),
        ..default()
    });
    print_layers(&mut pass, &plates, &pipelines, |finish| finish != Finish::Overlay, &mut printed);
    drop(pass);

    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("glass"),
        color_attachments: &[Some(glass)],
        ..default()
    });
    pass.set_render_pipeline(spread);
    pass.set_bind_group(0, picture, &[]);
    pass.draw(0..3, 0..1);
    print_layers(&mut pass, &plates, &pipelines, |finish| finish == Finish::Overlay, &mut printed);
    tally.set(printed);
}

fn print_layers<'a>(
    pass: &mut TrackedRenderPass<'a>,
    plates: &'a Plates,
    pipelines: &'a PipelineCache,
    belongs: impl Fn(Finish) -> bool,
    printed: &mut Printed,
) {
    for plate in plates.layers.values().filter(|plate| belongs(plate.layer.finish)) {
        let pipeline = plate.pipeline.and_then(|(_, id)| pipelines.get_render_pipeline(id));
        let (Some(pipeline), Some(frame), Some((_, bindings)), Some(vertices)) =
            (pipeline, &plates.frame_bindings, &plate.bindings, &plate.vertices)
        else {
            printed.complete = false;
            continue;
        };
        if plate.span.triangles() == 0 {
            continue;
        }
        pass.set_render_pipeline(pipeline);
        pass.set_bind_group(0, frame, &[]);
        pass.set_bind_group(1, bindings, &[]);
        pass.set_vertex_buffer(0, vertices.slice(..));
        let (range, instances) = (plate.span.range.clone(), 0..plate.span.instances);
        if let Some(indices) = &plate.indices {
            pass.set_index_buffer(indices.slice(..), IndexFormat::Uint32);
            pass.draw_indexed(range, 0, instances);
        } else {
            pass.draw(range, instances);
        }
        printed.draw_calls += 1;
        printed.triangles += plate.span.triangles();
    }
}
