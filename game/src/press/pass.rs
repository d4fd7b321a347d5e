//! Prints a frame: in one pass, or in two when the world has a render scale of its own.
//! A frame that develops a comic panel has two more: onto the negative, and onto the print.

use bevy::{
    prelude::*,
    render::{
        render_asset::RenderAssets,
        render_phase::TrackedRenderPass,
        render_resource::*,
        renderer::{RenderContext, ViewQuery},
        texture::GpuImage,
        view::ViewTarget,
    },
};

use super::{
    Exposure, Finish, Order, Printed, Tally,
    canvas::Canvas,
    gpu::{Plate, Plates},
};

pub(super) fn print(
    view: ViewQuery<&ViewTarget>,
    (plates, canvas, cache): (Res<Plates>, Res<Canvas>, Res<PipelineCache>),
    (exposure, images, tally): (Res<Exposure>, Res<RenderAssets<GpuImage>>, Res<Tally>),
    mut context: RenderContext,
) {
    let spread = canvas.spread.map(|ids| ids.map(|id| cache.get_render_pipeline(id)));
    let (Some(depth), Some([Some(spread), Some(expose)]), Some(frame)) =
        (&canvas.depth, spread, &plates.frame_bindings)
    else {
        return;
    };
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
    let is_flat = |plate: &&Plate| match plate.layer.finish {
        Finish::Overlay => canvas.picture.is_some(),
        finish => finish == Finish::Printed,
    };
    for plate in plates.layers.values().filter(|plate| !is_flat(plate)) {
        draw(&mut pass, plate, plate.in_world.and_then(|id| cache.get_render_pipeline(id)), frame, &mut printed);
    }
    drop(pass);

    if let Some((_, picture)) = &canvas.picture {
        // Any of the picture and a layer that is flat, onto one target.
        let mut lay = |target, spread: Option<(&RenderPipeline, Option<UVec2>)>, layer: Option<Order>| {
            let descriptor =
                RenderPassDescriptor { label: Some("flat"), color_attachments: &[Some(target)], ..default() };
            let mut pass = context.begin_tracked_render_pass(descriptor);
            if let Some((spread, corner)) = spread {
                corner.into_iter().for_each(|size| pass.set_viewport(0.0, 0.0, size.x as f32, size.y as f32, 0.0, 1.0));
                pass.set_render_pipeline(spread);
                pass.set_bind_group(0, picture, &[]);
                pass.draw(0..3, 0..1);
                printed.count(1);
            }
            if let Some(plate) = layer.and_then(|order| plates.layers.get(&order)) {
                draw(
                    &mut pass,
                    plate,
                    plate.over_picture.and_then(|id| cache.get_render_pipeline(id)),
                    frame,
                    &mut printed,
                );
            }
        };
        match (exposure.size, images.get(&exposure.negative).zip(images.get(&exposure.print))) {
            (Some(size), Some((negative, print))) => {
                lay(onto(negative), Some((expose, Some(size))), None);
                lay(onto(print), None, Some(Order::Print));
                lay(glass, None, Some(Order::Page));
            }
            _ => lay(glass, Some((spread, None)), Some(Order::Page)),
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

/// Keeps what is on an image already.
fn onto(image: &GpuImage) -> RenderPassColorAttachment<'_> {
    let ops = Operations { load: LoadOp::Load, store: StoreOp::Store };
    RenderPassColorAttachment { view: &image.texture_view, resolve_target: None, ops, depth_slice: None }
}
