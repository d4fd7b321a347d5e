//! Prints a frame: in one pass, or in two when the world has a render scale of its own.

use bevy::{
    prelude::*,
    render::{
        render_phase::TrackedRenderPass,
        render_resource::*,
        renderer::{RenderContext, ViewQuery},
        view::ViewTarget,
    },
};

use super::{
    Finish, Printed, Tally,
    canvas::Canvas,
    gpu::{Plate, Plates},
};

pub(super) fn print(
    view: ViewQuery<&ViewTarget>,
    (plates, canvas, cache): (Res<Plates>, Res<Canvas>, Res<PipelineCache>),
    tally: Res<Tally>,
    mut context: RenderContext,
) {
    let spread = canvas.spread.and_then(|id| cache.get_render_pipeline(id));
    let (Some(depth), Some(spread), Some(frame)) = (&canvas.depth, spread, &plates.frame_bindings) else { return };
    let Some(glass) = view.into_inner().out_texture_color_attachment(Some(LinearRgba::BLACK)) else { return };
    let mut printed = Printed { pipelines: cache.pipelines().count(), complete: true, ..default() };

    let result = canvas.picture.as_ref().map_or(glass.view, |(picture, _)| picture);
    let load = LoadOp::Clear(default());
    // Only the resolved picture is wanted, so a tiled GPU need never write samples or depth to memory.
    let colour = match &canvas.samples {
        Some(samples) => RenderPassColorAttachment {
            view: samples,
            resolve_target: Some(result),
            ops: Operations { load, store: StoreOp::Discard },
            depth_slice: None,
        },
        None => {
            RenderPassColorAttachment { view: result, ops: Operations { load, store: StoreOp::Store }, ..glass.clone() }
        }
    };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("world"),
        color_attachments: &[Some(colour)],
        depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
            view: depth,
            depth_ops: Some(Operations { load: LoadOp::Clear(0.0), store: StoreOp::Discard }),
            stencil_ops: None,
        }),
        ..default()
    });
    let waits_for_the_glass = |plate: &&Plate| canvas.picture.is_some() && plate.layer.finish == Finish::Overlay;
    for plate in plates.layers.values().filter(|plate| !waits_for_the_glass(plate)) {
        draw(&mut pass, plate, plate.in_world.and_then(|id| cache.get_render_pipeline(id)), frame, &mut printed);
    }
    drop(pass);

    if let Some((_, picture)) = &canvas.picture {
        let descriptor = RenderPassDescriptor { label: Some("glass"), color_attachments: &[Some(glass)], ..default() };
        let mut pass = context.begin_tracked_render_pass(descriptor);
        pass.set_render_pipeline(spread);
        pass.set_bind_group(0, picture, &[]);
        pass.draw(0..3, 0..1);
        printed.count(1);
        for plate in plates.layers.values().filter(waits_for_the_glass) {
            draw(
                &mut pass,
                plate,
                plate.over_picture.and_then(|id| cache.get_render_pipeline(id)),
                frame,
                &mut printed,
            );
        }
    }
    tally.set(printed);
}

fn draw<'a>(
    pass: &mut TrackedRenderPass<'a>,
    plate: &'a Plate,
    pipeline: Option<&'a RenderPipeline>,
    frame: &'a BindGroup,
    printed: &mut Printed,
) {
    let (Some(pipeline), Some((_, bindings)), Some(vertices)) = (pipeline, &plate.bindings, &plate.vertices) else {
        printed.complete = false;
        return;
    };
    if plate.span.triangles() == 0 {
        return;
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
    printed.count(plate.span.triangles());
}
