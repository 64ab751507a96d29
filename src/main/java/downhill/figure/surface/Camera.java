package downhill.figure.surface;

import downhill.figure.Box;
import downhill.setting.Settings;
import downhill.setting.Span;
import downhill.surface.Region;

/**
 * An orthographic view of a block of terrain whose diagonal is 1. On the ground, p runs to the viewer's right and q
 * away from the viewer; u and v are shares of the block's width and depth.
 *
 * @param rise the block's height from h = 0 to h = 1
 * @param scale logical pixels in a unit of length
 */
record Camera(
        double width,
        double depth,
        double rise,
        double cos,
        double sin,
        double sinUp,
        double cosUp,
        double scale,
        double centerX,
        double centerY) {
    static Camera of(Region region, Settings view, Box box) {
        double shape =
                Panes.hasOneUnit(region) ? region.x().length() / region.y().length() : 1.5;
        double azimuth = Math.toRadians(view.get(SurfaceView.AZIMUTH)),
                elevation = Math.toRadians(view.get(SurfaceView.ELEVATION));
        double rise = 0.37 * view.get(SurfaceView.HEIGHT);
        double tall = Math.sin(elevation) + rise * (1 - Heightfield.BASE) * Math.cos(elevation);
        double scale = Math.max(1, Math.min(box.width() - 64, (box.height() - 24) / tall)) * view.get(SurfaceView.ZOOM);
        return new Camera(
                shape / Math.hypot(shape, 1),
                1 / Math.hypot(shape, 1),
                rise,
                Math.cos(azimuth),
                Math.sin(azimuth),
                Math.sin(elevation),
                Math.cos(elevation),
                scale,
                box.centerX() + 20,
                box.centerY() - 4 + scale * rise * (1 + Heightfield.BASE) / 2 * Math.cos(elevation));
    }

    double p(double u, double v) {
        return (u - 0.5) * width * cos - (v - 0.5) * depth * sin;
    }

    double q(double u, double v) {
        return (u - 0.5) * width * sin + (v - 0.5) * depth * cos;
    }

    double u(double p, double q) {
        return 0.5 + (p * cos + q * sin) / width;
    }

    double v(double p, double q) {
        return 0.5 + (q * cos - p * sin) / depth;
    }

    double x(double u, double v) {
        return centerX + scale * p(u, v);
    }

    double y(double u, double v, double h) {
        return y(q(u, v), h);
    }

    double y(double q, double h) {
        return centerY - scale * (q * sinUp + h * rise * cosUp);
    }

    /** The values of q between which the line at p is on the block. They are the wrong way round if it misses. */
    Span crossing(double p) {
        double a = (-width / 2 - p * cos) / sin, b = (width / 2 - p * cos) / sin;
        double c = (-depth / 2 + p * sin) / cos, d = (depth / 2 + p * sin) / cos;
        return new Span(Math.max(Math.min(a, b), Math.min(c, d)), Math.min(Math.max(a, b), Math.max(c, d)));
    }
}
