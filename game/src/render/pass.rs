//! Prints a frame: in one pass, or in two when the world has a render scale of its own.
//! A frame that renders a comic panel has two more: to the panel image, and to the page image.

use bevy::{
    prelude::*,
    render::{
        camera::ExtractedCamera,
        render_asset::RenderAssets,
        render_phase::TrackedRenderPass,
        render_resource::*,
        renderer::{PendingCommandBuffers, RenderContext, RenderGraph, RenderGraphSystems, RenderQueue},
        texture::GpuImage,
        view::ViewTarget,
    },
};

use super::{
    AlphaMode, ComicTargets, DrawOrder, FrameStats, RenderStats,
    canvas::Canvas,
    gpu::{GpuLayer, GpuLayers},
};

/// With one camera and none of Bevy's own passes, these two are the whole render graph.
pub(super) fn add_to(render_app: &mut SubApp) {
    let graph = (draw_layers.in_set(RenderGraphSystems::Render), submit.in_set(RenderGraphSystems::Submit));
    render_app.add_systems(RenderGraph, graph);
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    if !pending.is_empty() {
        queue.submit(pending.take());
    }
}

fn draw_layers(
    view: Single<&ViewTarget, With<ExtractedCamera>>,
    (gpu_layers, canvas, cache): (Res<GpuLayers>, Res<Canvas>, Res<PipelineCache>),
    (comic_targets, images, stats): (Res<ComicTargets>, Res<RenderAssets<GpuImage>>, Res<RenderStats>),
    mut context: RenderContext,
) {
    let spread = canvas.spread.map(|ids| ids.map(|id| cache.get_render_pipeline(id)));
    let (Some(depth), Some([Some(spread), Some(expose)]), Some(frame)) =
        (&canvas.depth, spread, &gpu_layers.frame_bindings)
    else {
        return;
    };
    let Some(display) = view.into_inner().out_texture_color_attachment(Some(LinearRgba::BLACK)) else { return };
    let mut frame_stats = FrameStats { pipelines: cache.pipelines().count(), complete: true, ..default() };

    let result = canvas.picture.as_ref().map_or(display.view, |(picture, _)| picture);
    let load = LoadOp::Clear(default());
    // Only the resolved picture is wanted, so a tiled GPU need never write samples or depth to memory.
    let colour = match &canvas.samples {
        Some(samples) => RenderPassColorAttachment {
            view: samples,
            resolve_target: Some(result),
            ops: Operations { load, store: StoreOp::Discard },
            depth_slice: None,
        },
        None => RenderPassColorAttachment {
            view: result,
            ops: Operations { load, store: StoreOp::Store },
            ..display.clone()
        },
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
    let is_flat = |gpu_layer: &&GpuLayer| match gpu_layer.layer.alpha_mode {
        AlphaMode::Overlay => canvas.picture.is_some(),
        alpha_mode => alpha_mode == AlphaMode::OntoComic,
    };
    for gpu_layer in gpu_layers.layers.values().filter(|gpu_layer| !is_flat(gpu_layer)) {
        draw(
            &mut pass,
            gpu_layer,
            gpu_layer.in_world.and_then(|id| cache.get_render_pipeline(id)),
            frame,
            &mut frame_stats,
        );
    }
    drop(pass);

    if let Some((_, picture)) = &canvas.picture {
        // Any of the picture and a layer that is flat, onto one target.
        let mut lay = |target, spread: Option<(&RenderPipeline, Option<UVec2>)>, layer: Option<DrawOrder>| {
            let descriptor =
                RenderPassDescriptor { label: Some("flat"), color_attachments: &[Some(target)], ..default() };
            let mut pass = context.begin_tracked_render_pass(descriptor);
            if let Some((spread, corner)) = spread {
                corner.into_iter().for_each(|size| pass.set_viewport(0.0, 0.0, size.x as f32, size.y as f32, 0.0, 1.0));
                pass.set_render_pipeline(spread);
                pass.set_bind_group(0, picture, &[]);
                pass.draw(0..3, 0..1);
                frame_stats.count(1);
            }
            if let Some(gpu_layer) = layer.and_then(|order| gpu_layers.layers.get(&order)) {
                draw(
                    &mut pass,
                    gpu_layer,
                    gpu_layer.over_picture.and_then(|id| cache.get_render_pipeline(id)),
                    frame,
                    &mut frame_stats,
                );
            }
        };
        match (comic_targets.size, images.get(&comic_targets.panel_image).zip(images.get(&comic_targets.page_image))) {
            (Some(size), Some((panel_image, page_image))) => {
                lay(onto(panel_image), Some((expose, Some(size))), None);
                lay(onto(page_image), None, Some(DrawOrder::ComicPage));
                lay(display, None, Some(DrawOrder::Ui));
            }
            _ => lay(display, Some((spread, None)), Some(DrawOrder::Ui)),
        }
    }
    stats.set(frame_stats);
}

fn draw<'a>(
    pass: &mut TrackedRenderPass<'a>,
    gpu_layer: &'a GpuLayer,
    pipeline: Option<&'a RenderPipeline>,
    frame: &'a BindGroup,
    frame_stats: &mut FrameStats,
) {
    let (Some(pipeline), Some((_, bindings)), Some(vertices)) = (pipeline, &gpu_layer.bindings, &gpu_layer.vertices)
    else {
        frame_stats.complete = false;
        return;
    };
    if gpu_layer.span.triangles() == 0 {
        return;
    }
    pass.set_render_pipeline(pipeline);
    pass.set_bind_group(0, frame, &[]);
    pass.set_bind_group(1, bindings, &[]);
    pass.set_vertex_buffer(0, vertices.slice(..));
    let (range, instances) = (gpu_layer.span.range.clone(), 0..gpu_layer.span.instances);
    if let Some(indices) = &gpu_layer.indices {
        pass.set_index_buffer(indices.slice(..), IndexFormat::Uint32);
        pass.draw_indexed(range, 0, instances);
    } else {
        pass.draw(range, instances);
    }
    frame_stats.count(gpu_layer.span.triangles());
}

/// Keeps what is on an image already.
fn onto(image: &GpuImage) -> RenderPassColorAttachment<'_> {
    let ops = Operations { load: LoadOp::Load, store: StoreOp::Store };
    RenderPassColorAttachment { view: &image.texture_view, resolve_target: None, ops, depth_slice: None }
}
