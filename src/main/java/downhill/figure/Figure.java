package downhill.figure;

/** A picture as an immutable value. It is drawn the same way for the window and for export, on any thread. */
public interface Figure {
    void draw(Drawing drawing, Box bounds);
}
