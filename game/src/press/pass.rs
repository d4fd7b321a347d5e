//! The one render pass.

use bevy::{
    prelude::*,
    render::{
        render_resource::*,
        renderer::{RenderContext, ViewQuery},
        view::ViewTarget,
    },
};

use super::{Printed, Tally, gpu::Plates};

pub(super) fn print(
    view: ViewQuery<&ViewTarget>,
    plates: Res<Plates>,
    pipelines: Res<PipelineCache>,
    tally: Res<Tally>,
    mut context: RenderContext,
) {
    let (Some(depth), Some(frame)) = (&plates.depth, &plates.frame_bindings) else { return };
    let mut colour = view.into_inner().get_color_attachment();
    // Only the resolved picture is wanted, so a tiled GPU need never write samples or depth to memory.
    if colour.resolve_target.is_some() {
        colour.ops.store = StoreOp::Discard;
    }
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("print"),
        color_attachments: &[Some(colour)],
        depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
            view: &depth.default_view,
            depth_ops: Some(Operations { load: LoadOp::Clear(0.0), store: StoreOp::Discard }),
            stencil_ops: None,
        }),
        ..default()
    });

    // The copy to the screen, which follows this pass, is one draw of one triangle.
    let mut printed = Printed { draw_calls: 1, triangles: 1, complete: true };
    for plate in plates.layers.values() {
        let pipeline = plate.pipeline.and_then(|(_, id)| pipelines.get_render_pipeline(id));
        let (Some(pipeline), Some((_, bindings)), Some(vertices)) = (pipeline, &plate.bindings, &plate.vertices) else {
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
    tally.set(printed);
}
